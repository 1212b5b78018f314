import pytest

from bot.analysis.document import parse
from bot.analysis.facts import extract
from tests.analysis.facts.test_extract import log


def frames(*files):
    return log(*(f'  File "/env/lib/python3.12/site-packages/{file}", line 7, in run' for file in files))


@pytest.mark.parametrize(
    ("post", "program"),
    [
        (frames("sglang/srt/layers/linear.py", "vllm/_custom_ops.py", "torch/_ops.py"), ["sglang"]),
        (frames("vllm/worker/worker.py") + "I have SGLang in another environment.", ["vllm"]),
        ("vLLM stops while loading." + frames("torch/nn/modules/module.py"), ["vllm"]),
        (frames("torch/nn/modules/module.py") + log("transformers 4.48.0", "vllm 0.7.2"), ["pytorch"]),
        (log("$ ollama run phi4", "llama.cpp/ggml-cuda.cu:70: out of memory"), ["ollama"]),
        ("It is what `llama-server -m x.gguf` does. Ollama works fine.", ["llama.cpp"]),
        (log("$ nvcc -O2 saxpy.cu -o saxpy", "$ ./saxpy"), ["cuda"]),
        (log("$ hipcc saxpy.hip"), ["hip"]),
        ("I configure with `cmake -B out -DTHEROCK_AMDGPU_FAMILIES=gfx1151`.", ["therock"]),
        ("The wheels are TheRock's." + frames("torch/cuda/__init__.py"), ["pytorch"]),
        (log("Segmentation fault"), []),
    ],
)
def test_one_program_failed(post, program):
    assert [fact.value for fact in extract([parse("It stops", post)])["program"]] == program
