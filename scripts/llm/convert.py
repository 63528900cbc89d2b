"""Downloads a SmolLM2 model from Hugging Face, and writes it as a GGUF file for llama.cpp.

Usage: convert.py MODEL FILE, where MODEL is a name on the hub or a folder.
"""

import json
import pathlib
import sys

import gguf
import huggingface_hub
import ml_dtypes  # noqa: F401  It lets numpy hold the bfloat16 of the weights.
import numpy
import safetensors


def write_shape(writer, config):
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])


def write_tokenizer(writer, folder):
    tokenizer = json.loads((folder / "tokenizer.json").read_text(encoding="utf-8"))
    numbers = tokenizer["model"]["vocab"]
    tokens = sorted(numbers, key=numbers.get)
    special = {added["content"] for added in tokenizer["added_tokens"]}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([gguf.TokenType.CONTROL if token in special else gguf.TokenType.NORMAL for token in tokens])
    gguf.SpecialVocab(folder, load_merges=True).add_to_gguf(writer)


def interleaved(weights, heads):
    """llama.cpp rotates neighbouring rows of a head, where the hub's layout rotates its two halves."""
    return weights.reshape(heads, 2, -1, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)


def write_weights(writer, folder, config):
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    with safetensors.safe_open(folder / "model.safetensors", "numpy") as file:
        for name in file.keys():
            weights = file.get_tensor(name).astype(numpy.float32)
            if name.endswith("q_proj.weight"):
                weights = interleaved(weights, config["num_attention_heads"])
            if name.endswith("k_proj.weight"):
                weights = interleaved(weights, config["num_key_value_heads"])
            if weights.ndim > 1:
                weights = weights.astype(numpy.float16)
            writer.add_tensor(names.get_name(name, try_suffixes=(".weight",)), weights)


def main(model, path):
    folder = pathlib.Path(model)
    if not folder.is_dir():
        files = ["config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"]
        folder = pathlib.Path([huggingface_hub.hf_hub_download(model, file) for file in files][0]).parent
    config = json.loads((folder / "config.json").read_text(encoding="utf-8"))
    writer = gguf.GGUFWriter(path, "llama")
    write_shape(writer, config)
    write_tokenizer(writer, folder)
    write_weights(writer, folder, config)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


if __name__ == "__main__":
    main(*sys.argv[1:])
