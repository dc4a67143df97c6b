#pragma once

#include <span>
#include <string_view>

namespace topout::net {

struct PageFile {
  std::string_view path;
  std::string_view content_type;
  std::string_view etag;
  std::string_view plain;
  std::string_view gzipped;
};

// The built page. The build writes the definition.
std::span<const PageFile> page_files();

}  // namespace topout::net
