"""Works out the search's `neighbors.json`: for each everyday word, the book's nearest in meaning.

It needs a built site, and `pip install onnxruntime "tokenizers<0.23" huggingface_hub numpy`.

    python benchmarks/word_neighbors.py
"""

import json
import re
from pathlib import Path

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from tokenizers import Tokenizer

MODEL = "Xenova/all-MiniLM-L6-v2"
TARGET = Path("widgets/chasewidgets/hosts/web/neighbors.json")
_KEPT, _LEAST_LIKENESS, _BATCH = 4, 0.4, 512
_EVERYDAY = 11_500
"""How much of the model's vocabulary is used. It lists the commonest words first."""
_ENDINGS = ("s", "es", "ed", "d", "ing")


def _roots(words):
    """The search treats a word and its endings alike, so one of them will do."""
    known = set(words)
    return [w for w in words if not any(w.endswith(e) and w[: -len(e)] in known for e in _ENDINGS)]


def _vectors(tokenizer, words):
    session = onnxruntime.InferenceSession(hf_hub_download(MODEL, "onnx/model.onnx"))
    found = []
    for start in range(0, len(words), _BATCH):
        batch = tokenizer.encode_batch(words[start : start + _BATCH])
        ids, mask = np.array([e.ids for e in batch]), np.array([e.attention_mask for e in batch])
        inputs = {"input_ids": ids, "attention_mask": mask, "token_type_ids": 0 * ids}
        found.append((session.run(None, inputs)[0] * mask[..., None]).sum(1))
    vectors = _unit(np.concatenate(found))
    return _unit(vectors - vectors.mean(0))


def _unit(vectors):
    return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)


def main():
    index = json.loads(next(Path("_build/html/_static").glob("*/search.json")).read_bytes())
    rules = (f"{e['title']} {e['also']} {e['text']}" for e in index if e["game"])
    book = _roots(sorted(set(re.findall("[a-z]{3,}", " ".join(rules).lower()))))
    tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
    tokenizer.enable_padding()
    vocabulary = tokenizer.get_vocab()
    common = [w for w in sorted(vocabulary, key=vocabulary.get) if re.fullmatch("[a-z]{3,}", w)]
    words = list(dict.fromkeys(book + _roots(common)[:_EVERYDAY]))
    vectors = _vectors(tokenizer, words)
    neighbors = {}
    for word, likeness in zip(words, vectors @ vectors[: len(book)].T, strict=True):
        nearest = (n for n in np.argsort(-likeness)[: _KEPT + 1] if book[n] != word)
        near = [n for n in nearest if likeness[n] >= _LEAST_LIKENESS][:_KEPT]
        if near:
            neighbors[word] = " ".join(f"{book[n]}{min(9, round(10 * likeness[n]))}" for n in near)
    lines = ",\n".join(f'"{word}":"{near}"' for word, near in sorted(neighbors.items()))
    TARGET.write_text(f"{{\n{lines}\n}}\n")


if __name__ == "__main__":
    main()
