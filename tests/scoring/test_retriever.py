import numpy as np
import pytest

from pursuant.errors import PursuantError
from pursuant.models.adapters import merge_into_encoder, read_adapter
from pursuant.models.encoder import RETRIEVER_ADAPTER, LazyEncoder, OnnxEncoder, model_folder

CLAUSES = ["As between us, all rights in what you upload stay with you.", "Customer pays for its own data connection."]


def test_an_empty_adapter_leaves_the_encoder_as_it_was():
    folder, empty = model_folder(), {name: 0 * each for name, each in read_adapter(RETRIEVER_ADAPTER).items()}
    merged = OnnxEncoder(merge_into_encoder(folder / "onnx/model_quantized.onnx", empty), folder / "tokenizer.json")
    likeness = (merged.encode(CLAUSES) * LazyEncoder().encode(CLAUSES)).sum(axis=1)
    assert likeness == pytest.approx(1, abs=0.02)


def test_the_shipped_adapter_changes_the_vectors():
    likeness = (LazyEncoder(tuned=True).encode(CLAUSES) * LazyEncoder().encode(CLAUSES)).sum(axis=1)
    assert likeness.max() < 0.95


def test_its_vectors_are_cached_under_a_name_of_their_own():
    assert LazyEncoder().as_retriever().name != LazyEncoder().name


def test_an_adapter_of_another_format_is_refused(tmp_path):
    np.savez(tmp_path / "adapter.npz", format=np.array(2))
    with pytest.raises(PursuantError, match="the adapter is damaged"):
        read_adapter(tmp_path / "adapter.npz")
