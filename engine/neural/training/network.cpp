#include "network.h"

#include "tensor_file.h"

#include <torch/cuda.h>
#include <torch/utils.h>

namespace ductus {

namespace {

std::size_t matrixRows(const torch::Tensor& tensor) {
    return tensor.dim() < 2 ? 1 : static_cast<std::size_t>(tensor.size(0));
}

template <typename Visit>
void forEachTensor(const torch::nn::Module& module, const Visit& visit) {
    for (const auto& tensors : {module.named_parameters(), module.named_buffers()})
        for (const auto& entry : tensors)
            visit(entry.key(), entry.value());
}

} // namespace

torch::Device selectDevice() {
    return torch::cuda::is_available() ? torch::kCUDA : torch::kCPU;
}

Matrix toMatrix(const torch::Tensor& tensor) {
    const torch::Tensor plain = tensor.detach().to(torch::kCPU, torch::kFloat).contiguous();
    Matrix matrix(matrixRows(tensor), static_cast<std::size_t>(tensor.numel()) / matrixRows(tensor));
    std::copy_n(plain.data_ptr<float>(), plain.numel(), matrix.values().begin());
    return matrix;
}

void readTensor(const TensorFile& file, const std::string& name, const torch::Tensor& tensor) {
    const torch::NoGradGuard noGradient;
    Matrix matrix =
        file.matrix(name, matrixRows(tensor), static_cast<std::size_t>(tensor.numel()) / matrixRows(tensor));
    tensor.copy_(torch::from_blob(matrix.values().data(), tensor.sizes()));
}

void Network::writeTensors(const torch::nn::Module& module, TensorFile& file) {
    forEachTensor(module, [&](const std::string& name, const torch::Tensor& tensor) {
        file.setMatrix(name, toMatrix(tensor));
    });
}

void Network::readTensors(torch::nn::Module& module, const TensorFile& file) {
    forEachTensor(module, [&](const std::string& name, const torch::Tensor& tensor) {
        readTensor(file, name, tensor);
    });
}

} // namespace ductus
