#include "support/temporary_file.hpp"

#include <fstream>

#include <gtest/gtest.h>
#include <unistd.h>

namespace topout::testing {

TemporaryFile::TemporaryFile(std::string_view content) : path_(::testing::TempDir() + "topout-XXXXXX") {
  close(mkstemp(path_.data()));
  std::ofstream(path_, std::ios::binary) << content;
}

TemporaryFile::~TemporaryFile() { unlink(path_.c_str()); }

}  // namespace topout::testing
