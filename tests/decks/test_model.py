import hashlib
import os
import re
import subprocess
import sys
import threading
from collections import defaultdict
from http.server import BaseHTTPRequestHandler, HTTPServer
from types import SimpleNamespace

import numpy as np
import pytest
from safetensors.numpy import save

from macroscope_desktop.cli import main
from macroscope_desktop.decks.subjects import maps, model
from macroscope_desktop.decks.subjects.transformer import Transformer
from tests.decks.stand_in import thing

CHANCE = np.random.default_rng(0)
WEIGHTS = {"matrix": CHANCE.standard_normal((8, 8), np.float32), "bias": np.ones(8, np.float32)}


@pytest.fixture
def hub(monkeypatch):
    """Stands in for the hub's client. It serves `content`, or raises it."""
    hub = SimpleNamespace(content=save(WEIGHTS), revisions=[])

    def hf_hub_download(repository, name, *, revision, local_dir, token):
        hub.revisions.append(revision)
        if isinstance(hub.content, Exception):
            raise hub.content
        (local_dir / name).write_bytes(hub.content)
        return str(local_dir / name)

    hub.hf_hub_download = hf_hub_download
    monkeypatch.setattr(os, "environ", dict(os.environ))
    monkeypatch.setitem(sys.modules, "huggingface_hub", hub)
    monkeypatch.setattr(model, "SHA256", hashlib.sha256(hub.content).hexdigest())
    return hub


def test_it_is_fetched_once_and_again_if_it_is_damaged(hub):
    assert [main(["model", "fetch"]) for _ in range(2)] == [0, 0]
    assert hub.revisions == [model.REVISION]
    assert [path.name for path in model.folder().iterdir()] == [model.FILE_NAME]
    model.find().write_bytes(model.find().read_bytes()[:-40])
    with pytest.raises(model.NoModel, match="damaged"):
        model.load()
    assert main(["model", "fetch"]) == 0
    for name, weights in model.load().items():
        assert weights == pytest.approx(WEIGHTS[name], abs=0.02)


@pytest.mark.parametrize(
    ("content", "cause"), [(b"another", "not the expected"), (ConnectionError(), "connection")]
)
def test_a_failed_download_leaves_nothing(hub, content, cause, capsys):
    hub.content = content
    assert main(["model", "fetch"]) == 1
    assert cause in capsys.readouterr().err
    assert list(model.folder().iterdir()) == []


def test_the_real_client_asks_for_the_file_alone_and_leaves_nothing(tmp_path):
    asked = []

    class Hub(BaseHTTPRequestHandler):
        def do_HEAD(self):
            asked.append((self.path, self.headers["User-Agent"]))
            self.send_error(404)

        do_GET = do_HEAD

    home = tmp_path / "home"
    with HTTPServer(("127.0.0.1", 0), Hub) as server:
        threading.Thread(target=server.serve_forever).start()
        ours = {k: v for k, v in os.environ.items() if not re.match("(?i)HF_|XDG_|.*_PROXY", k)}
        ours |= {"HOME": str(home), "HF_ENDPOINT": f"http://127.0.0.1:{server.server_port}"}
        subprocess.run([sys.executable, "-m", "macroscope_desktop", "model", "fetch"], env=ours)
        server.shutdown()
    assert asked and all(model.REVISION in path and "agent" not in agent for path, agent in asked)
    assert not home.exists() and list(model.folder().iterdir()) == []


def test_the_shipped_perceptron_fits_the_transformer():
    small = 0.05 * CHANCE.standard_normal((384, 588), np.float32)
    weights = defaultdict(lambda: small[:, 0])
    weights["embeddings.patch_embeddings.projection.weight"] = small
    weights["embeddings.position_embeddings"] = small.T[None, :17]
    weights["embeddings.cls_token"] = small.T[None, :1]
    parts = [f"attention.attention.{part}" for part in ("query", "key", "value")]
    for layer in range(12):
        for part in (*parts, "attention.output.dense", "mlp.fc1", "mlp.fc2"):
            weights[f"encoder.layer.{layer}.{part}.weight"] = small[:, :384]
    with np.load(maps.PERCEPTRON) as perceptron:
        found = maps.read_maps(Transformer(weights).encode(thing().resize((56, 42))), perceptron)
    assert found.subject.shape == found.heads.shape == (6, 8)
    assert 0 <= found.subject.min() < found.subject.max() <= 1


def test_an_installed_app_without_its_model_advises_installing_again(monkeypatch, tmp_path, capsys):
    monkeypatch.setattr(sys, "_MEIPASS", str(tmp_path), raising=False)
    assert main(["model", "fetch"]) == 1
    assert "Install Macroscope again" in capsys.readouterr().err
    assert "model fetch" not in model.how_to_get()
