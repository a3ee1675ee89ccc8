"""A service that predicts an ARMAX plant with one output, watches for drift, and refits in the background.

Run: MODEL=plant.json uvicorn --app-dir examples --factory plant_service:create_app
"""

import contextlib
import logging
import os
import threading
from collections import deque
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any

import lagfit as lf
import numpy as np
from fastapi import FastAPI, HTTPException, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel, Field

KEPT_SAMPLES = 2000
REFIT_SECONDS = 30.0

log = logging.getLogger("plant_service")


class Sample(BaseModel):
    u: list[float | None]
    y: float | None = None


class Future(BaseModel):
    u: list[list[float]] = Field(max_length=10_000)


class Plant:
    """A stream, and the recent samples for a refit. The lock keeps those two in step."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.stream = lf.load(path).stream()
        self.recent: deque[list[float | None]] = deque(maxlen=KEPT_SAMPLES)
        self.lock = threading.Lock()
        self.stopping = threading.Event()
        self.worker: threading.Thread | None = None
        self.last_refit = "none yet"

    def step(self, sample: Sample) -> float | None:
        with self.lock:
            drifting = bool(self.stream.drift)
            predicted: float = self.stream.step(u=sample.u, y=sample.y)
            if self.stream.drift and not drifting:
                log.warning("%s", self.stream.drift)
                self.recent.clear()  # The older samples are of another plant.
            self.recent.append([sample.y, *sample.u])
        return None if np.isnan(predicted) else predicted

    def recent_data(self) -> lf.Data:
        model = self.stream.model
        table = np.array(self.recent, dtype=float).reshape(-1, 1 + len(model.inputs))
        return lf.Data(
            table[:, 0],
            table[:, 1:],
            model.dt,
            y_names=model.y_names,
            u_names=model.u_names,
            y_units=model.outputs.units,
            u_units=model.inputs.units,
            time_unit=model.time_unit,
        )

    def start_refit(self) -> bool:
        with self.lock:
            if self.worker and self.worker.is_alive():
                return False
            if len(self.recent) < 2:
                raise lf.DataError("There are no samples to refit on yet.")
            self.worker = threading.Thread(target=self.refit, args=[self.recent_data(), self.stream.model])
            self.last_refit = "running"
            self.worker.start()
        return True

    def refit(self, data: lf.Data, old: lf.Polynomial) -> None:
        """The old model serves on, unless the new one predicts held-out samples better."""
        try:
            train, test = data.split(0.8)
            new = lf.polyest(train, **old.orders, timeout=REFIT_SECONDS, cancel=self.stopping, threads=1)
            scores = lf.compare({"old": old, "new": new}, test)
            if not scores["new"].one_step > scores["old"].one_step:
                self.last_refit = "kept the old model"
                return
            new.save(self.path)
            with self.lock:
                self.stream = new.stream(history=self.recent_data())
            self.last_refit = "replaced the model"
        except lf.LagfitError as error:
            self.last_refit = f"failed: {error}"


def create_app() -> FastAPI:
    plant = Plant(Path(os.environ["MODEL"]))

    @contextlib.asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        yield
        plant.stopping.set()

    app = FastAPI(lifespan=lifespan)

    @app.exception_handler(lf.LagfitError)
    @app.exception_handler(RequestValidationError)  # The default reply would echo a NaN, which JSON cannot hold.
    def refuse(_: Request, error: Exception) -> JSONResponse:
        detail = error.errors()[0]["msg"] if isinstance(error, RequestValidationError) else str(error)
        return JSONResponse({"detail": detail}, status_code=422)

    @app.post("/step")
    def step(sample: Sample) -> dict[str, Any]:
        return {"predicted": plant.step(sample), "drift": plant.stream.drift.alarm}

    @app.post("/forecast")
    def forecast(future: Future) -> dict[str, Any]:
        result = plant.stream.forecast(u=future.u)
        return {"mean": result.mean.tolist(), "std": result.std.tolist()}

    @app.post("/refit", status_code=202)
    def refit() -> None:
        if not plant.start_refit():
            raise HTTPException(409, "A refit is running already.")

    @app.get("/status")
    def status() -> dict[str, Any]:
        stream = plant.stream
        return {"params": dict(stream.model.params), "drift": str(stream.drift), "refit": plant.last_refit}

    return app
