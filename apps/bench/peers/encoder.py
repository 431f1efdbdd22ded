"""Hugging Face's own ids for some texts, and the last four hidden states that transformers gives for some ids."""

import json
import sys
from pathlib import Path

import torch
from tokenizers import Tokenizer
from transformers import BertModel

encoder, work = Path(sys.argv[1]), Path(sys.argv[2])
given = json.loads((work / "given.json").read_text(encoding="utf-8"))
torch.set_num_threads(1)
model = BertModel.from_pretrained(encoder, add_pooling_layer=False).eval()

with torch.no_grad():
    for index, ids in enumerate(given["sentences"]):
        layers = model(torch.tensor([ids]), output_hidden_states=True).hidden_states[-4:]
        torch.stack(layers, dim=2)[0, 1:-1].numpy().tofile(work / f"{index}.float32")

if given["texts"]:
    tokenizer = Tokenizer.from_file(str(encoder / "tokenizer.json"))
    print(json.dumps([tokenizer.encode(text, add_special_tokens=False).ids for text in given["texts"]]))
