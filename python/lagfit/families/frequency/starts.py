"""Turns the poles that vector fitting finds into the sections of a form."""

from dataclasses import replace

import numpy as np

from lagfit.core.arrays import Complexes, Floats
from lagfit.families.frequency.form import Form, in_section
from lagfit.families.frequency.lines import Lines
from lagfit.families.frequency.relocation import Relocator, order_of
from lagfit.families.frequency.search import Start

_APART = 1.03  # The factor by which a pole is moved from its twin, so that a search can tell them apart.


def start_at(form: Form, poles: Complexes, drives: Complexes | None, delay: float) -> Start:
    """Return a start with these poles. `drives` has the direction of the inputs for each, or is None if shared."""
    directions = np.ones((len(poles), 1), dtype=complex) if drives is None else drives
    real = sorted(np.flatnonzero(poles.imag == 0.0).tolist(), key=lambda k: abs(poles[k]))
    single = []
    if len(real) % 2:  # Neighbours share a section, so that they can become a complex pair.
        gaps = np.diff(np.log(np.abs(poles[real])))
        single = [real.pop(min(range(0, len(real), 2), key=lambda k: gaps[:k:2].sum() + gaps[k + 1 :: 2].sum()))]
    systems = [(np.diag(poles[pair].real), directions[pair].real) for pair in np.reshape(real, (-1, 2)).astype(int)]
    for pole, drive in zip(poles[poles.imag != 0.0], directions[poles.imag != 0.0], strict=True):
        systems.append(
            (np.array([[pole.real, -pole.imag], [pole.imag, pole.real]]), np.array([drive.real, drive.imag]))
        )
    sections = sorted((in_section(*system) for system in systems), key=lambda section: abs(section[0][1]))
    for k in single:
        pivot = int(np.abs(directions[k]).argmax())
        sections.insert(form.pairs, ([-poles[k].real], (directions[k] / directions[k, pivot]).real[None], pivot))
    rates = [rate for own, _, _ in sections for rate in own]
    if drives is None:
        return Start(form, np.array([*rates, *[delay] * form.delayed]))
    form = replace(form, pivots=tuple(pivot for _, _, pivot in sections))
    free = np.vstack([own for _, own, _ in sections])[form.free_drives]
    return Start(form, np.array([*rates, *free, *[delay] * form.delayed]))


def state_space_starts(form: Form, lines: Lines, relocator: Relocator, poles: Complexes, delay: float) -> list[Start]:
    """Return starts in which each state has one direction of inputs.

    One keeps the main part of each pole's residue. The other keeps the largest parts of all, since one pole with a
    residue of a higher rank may stand for several modes that lie close together.
    """
    weights = np.broadcast_to(lines.weights, lines.values.shape).mean(axis=0)
    by_output = weights.mean(axis=1, keepdims=True)
    by_input: Floats = (weights / by_output).mean(axis=0)
    residues = relocator.residues(poles)[0].reshape(-1, form.outputs, form.inputs) * by_output * by_input
    parts = []
    for pole, residue in zip(poles, residues, strict=True):
        _, sizes, directions = np.linalg.svd(residue if pole.imag else residue.real, full_matrices=False)
        # What a constant can do just as well counts for nothing.
        shape = np.abs(1.0 / (relocator.s - pole) - np.mean(1.0 / (relocator.s - pole)).real)
        reach = np.linalg.norm(shape * lines.weights.mean(axis=(1, 2)))
        twins = pole.real * _APART ** np.arange(len(sizes)) + 1j * (
            pole.imag + 0.5 * np.arange(len(sizes)) * abs(pole.real) * bool(pole.imag)
        )
        parts.append(list(zip(sizes * reach, twins, directions / by_input, strict=True)))
    choices = [[own[0] for own in parts]] if order_of(poles) == form.order else []
    largest, left = [], form.order
    for size, pole, direction in sorted((part for own in parts for part in own), key=lambda part: -part[0]):
        if left:
            fits = left > 1 or not pole.imag
            largest.append((size, pole if fits else -abs(pole) + 0j, direction if fits else np.abs(direction)))
            left -= order_of(np.array([largest[-1][1]]))
    if not left and min(form.outputs, form.inputs) > 1:
        choices.append(largest)
    return [
        start_at(form, np.array([one[1] for one in own]), np.array([one[2] for one in own], dtype=complex), delay)
        for own in choices
    ]
