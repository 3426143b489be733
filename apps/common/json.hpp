// Builds JSON text.
#pragma once

#include "common/text.hpp"

#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace gfgen::tool {

class Json {
  public:
    Json(const std::string &text) : text_(json_string(text)) {}
    Json(const char *text) : text_(json_string(text)) {}
    Json(bool value) : text_(value ? "true" : "false") {}
    template <typename Number, typename = std::enable_if_t<std::is_arithmetic_v<Number>>>
    Json(Number value) : text_(std::to_string(value)) {}

    static Json null() {
        return {Literal{}, "null"};
    }
    static Json object() {
        return {Literal{}, "{}"};
    }
    static Json array() {
        return {Literal{}, "[]"};
    }
    template <typename Item> static Json array(const std::vector<Item> &items) {
        Json json = array();
        for (const Item &item : items) {
            json.push(item);
        }
        return json;
    }

    Json &set(const char *key, const Json &value) {
        return append(json_string(key) + ": " + value.text_);
    }
    Json &push(const Json &value) {
        return append(value.text_);
    }

    [[nodiscard]] const std::string &text() const {
        return text_;
    }

  private:
    struct Literal {};
    Json(Literal /*tag*/, std::string text) : text_(std::move(text)) {}

    // Inserts an entry before the closing bracket.
    Json &append(const std::string &entry) {
        const bool is_empty = text_.size() == 2;
        text_.insert(text_.size() - 1, is_empty ? entry : ", " + entry);
        return *this;
    }

    std::string text_;
};

} // namespace gfgen::tool
