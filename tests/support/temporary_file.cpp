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

TemporaryFolder::TemporaryFolder() : path_(std::filesystem::temp_directory_path() / "topout-XXXXXX") {
  if (mkdtemp(path_.data()) == nullptr) throw std::runtime_error("Cannot make " + path_);
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace topout::testing
