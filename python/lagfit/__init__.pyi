"""The public names. Type checkers read this list, and `__init__.py` imports each from it when it is first used."""

from lagfit import metrics as metrics, signals as signals
from lagfit._engine import build_info as build_info
from lagfit.batch.fleet import Fleet as Fleet, FleetResult as FleetResult, fit_many as fit_many
from lagfit.core.bands import Band as Band, FrequencyBand as FrequencyBand, RootRegions as RootRegions
from lagfit.data.checks.finding import Finding as Finding
from lagfit.data.checks.report import DataCheck as DataCheck
from lagfit.data.dataset import Data as Data
from lagfit.data.frequency import FrequencyData as FrequencyData
from lagfit.data.periodic import PeriodicResponse as PeriodicResponse, periodic as periodic
from lagfit.design.accuracy import Accuracy as Accuracy, expected_accuracy as expected_accuracy
from lagfit.design.inputs import InputDesign as InputDesign, design_input as design_input
from lagfit.design.sampling import SamplingAdvice as SamplingAdvice, advise_sampling as advise_sampling
from lagfit.errors import (
    ConvergenceWarning as ConvergenceWarning,
    DataError as DataError,
    DataWarning as DataWarning,
    DivergenceError as DivergenceError,
    FitCancelled as FitCancelled,
    FitTimeout as FitTimeout,
    IdentifiabilityError as IdentifiabilityError,
    IdentifiabilityWarning as IdentifiabilityWarning,
    LagfitError as LagfitError,
    LagfitWarning as LagfitWarning,
    ModelFileError as ModelFileError,
)
from lagfit.families.blocks.estimators import nlhw as nlhw, wiener_hammerstein as wiener_hammerstein
from lagfit.families.blocks.model import BlockModel as BlockModel
from lagfit.families.graphs.param import Param as Param
from lagfit.families.greybox.estimator import greybox as greybox
from lagfit.families.greybox.model import GreyBox as GreyBox
from lagfit.families.joining import join as join
from lagfit.families.narx.estimator import narx as narx
from lagfit.families.narx.model import Narx as Narx
from lagfit.families.neural.estimator import nlss as nlss
from lagfit.families.neural.model import NonlinearStateSpace as NonlinearStateSpace
from lagfit.families.polynomial.estimators import (
    ar as ar,
    arma as arma,
    armax as armax,
    arx as arx,
    bj as bj,
    fir as fir,
    oe as oe,
    polyest as polyest,
)
from lagfit.families.polynomial.impulse import impulseest as impulseest
from lagfit.families.polynomial.instrumental import iv as iv
from lagfit.families.polynomial.model import Polynomial as Polynomial
from lagfit.families.process.estimators import procest as procest, tfest as tfest
from lagfit.families.process.model import TransferFunction as TransferFunction
from lagfit.families.state_space.estimators import ssest as ssest, subspace as subspace
from lagfit.families.state_space.model import StateSpace as StateSpace
from lagfit.families.state_space.realization import mcmillan_degree as mcmillan_degree, realize as realize
from lagfit.identification.claims import Claim as Claim
from lagfit.identification.identify import identify as identify
from lagfit.identification.ranking import Ranked as Ranked, Ranking as Ranking
from lagfit.identification.result import Identification as Identification
from lagfit.io.frequency.reader import read_frequency as read_frequency
from lagfit.io.reader import read as read
from lagfit.io.scan.lazy import Scan as Scan, scan as scan
from lagfit.modal_analysis.estimator import modal as modal
from lagfit.modal_analysis.result import ModalAnalysis as ModalAnalysis, ModalConfidence as ModalConfidence
from lagfit.model.base import Model as Model
from lagfit.model.confidence import Confidence as Confidence
from lagfit.model.continuous import Continuous as Continuous, Modes as Modes
from lagfit.model.info import FitInfo as FitInfo
from lagfit.model.linear import LinearModel as LinearModel
from lagfit.model.loading import load as load
from lagfit.model.matrix import ModelMatrix as ModelMatrix
from lagfit.model.runner import Forecast as Forecast
from lagfit.model.stream import Drift as Drift, Stream as Stream
from lagfit.nonparametric.fourier import etfe as etfe
from lagfit.nonparametric.result import SpectralEstimate as SpectralEstimate
from lagfit.nonparametric.windowed import spa as spa
from lagfit.recursive.estimator import ParameterHistory as ParameterHistory, Recursive as Recursive
from lagfit.selection.delay import estimate_delay as estimate_delay
from lagfit.selection.order import select_order as select_order
from lagfit.selection.result import OrderSelection as OrderSelection
from lagfit.tuning.intervals import PidConfidence as PidConfidence
from lagfit.tuning.result import PidTuning as PidTuning
from lagfit.tuning.tune import tune_pid as tune_pid
from lagfit.validation.comparison import Comparison as Comparison, Score as Score, compare as compare
from lagfit.validation.correlation import (
    Correlation as Correlation,
    autocorrelation as autocorrelation,
    cross_correlation as cross_correlation,
)
from lagfit.validation.cross_validation import CrossValidation as CrossValidation, cross_validate as cross_validate
from lagfit.validation.frequency_comparison import (
    FrequencyComparison as FrequencyComparison,
    FrequencyScore as FrequencyScore,
)
from lagfit.validation.frequency_report import FrequencyValidation as FrequencyValidation
from lagfit.validation.nested_models import (
    NestedTest as NestedTest,
    f_test as f_test,
    likelihood_ratio_test as likelihood_ratio_test,
)
from lagfit.validation.report import Validation as Validation, validate as validate

__version__: str
from lagfit.families.frequency.intervals import RationalConfidence as RationalConfidence
from lagfit.families.frequency.model import Rational as Rational
