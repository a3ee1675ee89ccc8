#include "simulate/joined_dynamics.hpp"

#include <algorithm>
#include <utility>

namespace lagfit {
namespace {

void append(Vector& whole, const Vector& part) {
  whole.conservativeResize(whole.size() + part.size());
  whole.tail(part.size()) = part;
}

void append_on_diagonal(Matrix& whole, const Matrix& part) {
  whole.conservativeResizeLike(Matrix::Zero(whole.rows() + part.rows(), whole.cols() + part.cols()));
  whole.bottomRightCorner(part.rows(), part.cols()) = part;
}

}  // namespace

JoinedDynamics::JoinedDynamics(std::vector<const LinearDynamics*> parts) : parts_(std::move(parts)) {
  require(!parts_.empty() && std::ranges::count(parts_, nullptr) == 0, "there is nothing to join");
  layout_.inputs = parts_.front()->inputs();
  uncertainty_.u_spread = parts_.front()->uncertainty().u_spread;
  uncertainty_.usual_u = parts_.front()->uncertainty().usual_u;
  Index all_states = 0;
  for (const LinearDynamics* part : parts_) {
    require(part->inputs() == layout_.inputs, "the parts differ in their inputs");
    all_states += part->states();
  }
  for (const LinearDynamics* part : parts_) {
    const Layout& own = part->layout();
    const Index first = states();
    layout_.input_lag = std::max(layout_.input_lag, own.input_lag);
    for (const Index entry : own.output_entries) {
      layout_.output_entries.push_back(first + entry);
    }
    for (const UnknownDrive& drive : own.unknown_drives) {
      Vector column = Vector::Zero(all_states);
      column.segment(first, part->states()) = drive.column;
      layout_.unknown_drives.push_back({drive.rows, std::move(column)});
    }
    append_on_diagonal(layout_.innovation_gain, own.innovation_gain);
    append_on_diagonal(layout_.initial_root, own.initial_root);
    append(layout_.entry_scale, own.entry_scale);
    append_on_diagonal(uncertainty_.noise_root, part->uncertainty().noise_root);
    append(uncertainty_.y_spread, part->uncertainty().y_spread);
    append(uncertainty_.usual_y, part->uncertainty().usual_y);
  }
}

void JoinedDynamics::advance(double* state, const InputHistory* inputs) const {
  for (const LinearDynamics* part : parts_) {
    // Each column of a covariance's root belongs to one part, and is zero in the others.
    if (inputs != nullptr || std::any_of(state, state + part->states(), [](double x) { return x != 0.0; })) {
      part->advance(state, inputs);
    }
    state += part->states();
  }
}

Vector JoinedDynamics::state_at(const Vector& u, const Vector& y) const {
  Vector state;
  Index output = 0;
  for (const LinearDynamics* part : parts_) {
    append(state, part->state_at(u, y.segment(output, part->outputs())));
    output += part->outputs();
  }
  return state;
}

}  // namespace lagfit
