#pragma once

#include <string_view>

#include <gtest/gtest.h>

namespace topout::testing {

// Checks a message against the committed JSON Schema, with a validator that is not ours.
::testing::AssertionResult matches_schema(std::string_view message);

}  // namespace topout::testing
