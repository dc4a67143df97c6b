#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace topout::tuning {

// Ridge regression by the normal equations, over samples that fade with age.
class LeastSquares {
 public:
  explicit LeastSquares(std::size_t size) : rows_(size, std::vector<double>(size + 1)) {}

  void add(std::span<const double> inputs, double output) {
    std::vector<std::size_t> used;
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      if (inputs[i] != 0) used.push_back(i);
    }
    for (const std::size_t i : used) {
      for (const std::size_t j : used) rows_[i][j] += inputs[i] * inputs[j];
      rows_[i].back() += inputs[i] * output;
    }
  }

  void fade(double factor) {
    for (auto& row : rows_) {
      for (double& sum : row) sum *= factor;
    }
  }

  // The ridge holds near the guess what few samples speak of. It also makes the matrix safe to eliminate in order.
  std::vector<double> solve(std::span<const double> guess, double ridge) const {
    auto rows = rows_;
    const std::size_t size = rows.size();
    for (std::size_t i = 0; i < size; ++i) {
      rows[i][i] += ridge;
      rows[i].back() += ridge * guess[i];
    }
    for (std::size_t pivot = 0; pivot < size; ++pivot) {
      for (std::size_t i = 0; i < size; ++i) {
        const double factor = rows[i][pivot] / rows[pivot][pivot];
        if (i == pivot || factor == 0) continue;
        for (std::size_t j = pivot; j <= size; ++j) rows[i][j] -= factor * rows[pivot][j];
      }
    }
    std::vector<double> solution(size);
    for (std::size_t i = 0; i < size; ++i) solution[i] = rows[i].back() / rows[i][i];
    return solution;
  }

 private:
  std::vector<std::vector<double>> rows_;  // Each ends with its right-hand side.
};

}  // namespace topout::tuning
