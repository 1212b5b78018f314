python:
  name: Python
  shown: Python *
  label: ''
  printed: ['python version ?: (3\.\d+)']
  match: '\bpython(?: version)?[ :=|]{1,3}v?(3\.\d+)'
  fields: [Python, Python version]
  answer: '\b(3\.\d+)'
  implied: ['python(3\.\d+)/(?:site|dist)-packages', '\\python(3)(\d\d)\\']

memory_of_others: {name: GPU memory held by others, reader: memory-of-others, label: ''}

# ONNX Runtime's execution provider, spelt as in that project's labels.
provider:
  name: Execution provider
  label: ''
  fields: [Execution Provider]
  values:
    CUDA: {answer: cuda, mentioned: '--use_cuda\b'}
    TensorRT: {answer: tensorrt, mentioned: '--use_tensorrt\b'}
    ROCm: {answer: rocm, mentioned: '--use_rocm\b'}
    MIGraphX: {answer: migraphx, mentioned: '--use_migraphx\b'}
    DML: {answer: directml, mentioned: '--use_dml\b'}
    OpenVINO: {answer: openvino, mentioned: '--use_openvino\b'}
    oneDNN: {answer: onednn, mentioned: '--use_dnnl\b'}
    VitisAI: {answer: vitis, mentioned: '--use_vitisai\b'}
    RockchipNPU: {answer: rockchip}
    tvm: {answer: tvm}

program:
  values:
    comfyui:
      printed: 'comfyui[\w-]*[\\/]+(execution|main|nodes)\.py|[\\/](comfy|custom_nodes)[\\/]|comfyui error report'
      mentioned: '\bcomfy ?ui'
    sglang:
      printed: '\bsglang(\.launch_server|\.bench_|\.srt\b| serve\b|/srt/)|(import|from) sglang\b|lmsysorg/sglang|\bsgl\.engine\('
      mentioned: '\bsglang|\bsgl[_-](kernel|dev)'
    vllm:
      printed: '\bvllm (serve|bench)\b|\bvllm\.entrypoints|/vllm/[\w/]+\.py|(import|from) vllm\b|vllm/vllm-|rocm/vllm'
      mentioned: '(\b|_)vllm'
    onnxruntime:
      supporting: true
      printed: 'onnxruntime[\\/.]+capi|\[[ew]:onnxruntime'
      mentioned: '\bonnx ?runtime'
    jax:
      supporting: true
      printed: '[\\/]jax[\\/]+_src|\bjax(lib)?\.[\w.]*error|import jax\b'
      mentioned: '\bjax(lib)?\b'
    tensorflow:
      supporting: true
      printed: 'packages[\\/]+tensorflow[\\/]|\btensorflow\.python\.|import tensorflow'
      mentioned: '\btensorflow'
    cupy:
      supporting: true
      printed: 'packages[\\/]+cupy[\\/]|\bcupy(_backends)?\.[\w.]*(error|exception)|import cupy'
      mentioned: '\bcupy'
    pytorch:
      supporting: true
      printed: '[\\/]torch[\\/][\w\\/]+\.py|\btorch\.[\w.]*error|import torch|\btorchrun |\bc10::'
      mentioned: '\b(py|lib)?torch'
