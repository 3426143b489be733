/* Gives `polymul mul` two files, as text or as packed bits, and compares it with a plain reading of
 * docs/polymul.md and a schoolbook product.
 *
 * An input is a byte of options, the first file with its length, and then the second file. */
#include "target.h"
#include "tool.h"

#include <regex.h>
#include <stdio.h>
#include <string.h>

#define SPACE "[ \t\r\n]"
#define HEX_NUMBER                                                                                 \
    "^(\xef\xbb\xbf)?" SPACE "*(0[xX])?(" SPACE "*[0-9a-fA-F]([0-9a-fA-F]|" SPACE ")*)$"
enum { DIGITS_GROUP = 3, PACKED = 1 };

static const char hex_digits[] = "0123456789abcdef";
static regex_t hex_number;

void target_start(void) {
    REQUIRE(regcomp(&hex_number, HEX_NUMBER, REG_EXTENDED) == 0);
}

void target_seeds(void) {
    static const char *const seeds[] = {
        "\002\00511b\r\n0X 0123 4567 89ab cdef\n\tABCDEF",
        "\002\0010\357\273\2770xff",
        "\002\002x1",
        "\002",
        "\001\003abcpacked bits, more than two words of them",
        "\001",
    };
    for (size_t i = 0; i < COUNT(seeds); i++) {
        add_seed(seeds[i], strlen(seeds[i]));
    }
}

/* False unless the text is one hexadecimal number. */
static bool read_hex(fuzz_input text, buffer *bits) {
    static buffer string;
    resize_buffer(&string, 0);
    resize_buffer(&string, text.left + 1);
    overwrite_bytes(&string, 0, text.next, text.left);
    const char *letters = (const char *)string.bytes;
    regmatch_t groups[DIGITS_GROUP + 1];
    if (strlen(letters) != text.left ||
        regexec(&hex_number, letters, COUNT(groups), groups, 0) != 0) {
        return false;
    }
    resize_buffer(bits, text.left);
    size_t count = 0;
    for (size_t i = text.left; i-- > (size_t)groups[DIGITS_GROUP].rm_so;) {
        const char *digit = strchr(hex_digits, letters[i] | 0x20);
        if (digit != NULL) {
            bits->bytes[count / 2] |= (uint8_t)((digit - hex_digits) << (4 * (count % 2)));
            count++;
        }
    }
    return true;
}

static bool read_operand(const char *path, fuzz_input contents, bool packed, buffer *bits) {
    write_file(path, contents.next, contents.left);
    resize_buffer(bits, 0);
    if (packed) {
        insert_bytes(bits, 0, contents.next, contents.left);
    }
    return packed || read_hex(contents, bits);
}

static void multiply(buffer *product, const buffer *a, const buffer *b) {
    resize_buffer(product, 0);
    resize_buffer(product, a->size + b->size);
    for (size_t i = 0; i < 8 * a->size; i++) {
        for (size_t j = 0; j < b->size && (a->bytes[i / 8] >> (i % 8) & 1) != 0; j++) {
            product->bytes[i / 8 + j] ^= (uint8_t)(b->bytes[j] << (i % 8));
            product->bytes[i / 8 + j + 1] ^= (uint8_t)(b->bytes[j] >> (8 - i % 8));
        }
    }
}

static void write_hex(buffer *text, const buffer *bits) {
    resize_buffer(text, 0);
    for (size_t i = 2 * bits->size; i-- > 0;) {
        const unsigned digit = bits->bytes[i / 2] >> (4 * (i % 2)) & 0xf;
        if (digit != 0 || text->size > 0 || i == 0) {
            insert_bytes(text, text->size, &hex_digits[digit], 1);
        }
    }
    insert_bytes(text, text->size, "\n", 1);
}

void target_run(fuzz_input input) {
    static buffer a, b, product, text;
    const bool packed = (take_byte(&input) & PACKED) != 0;
    const bool a_is_good = read_operand("a", take_bytes(&input), packed, &a);
    const bool b_is_good = read_operand("b", input, packed, &b);
    make_empty_folder("out");
    const int status =
        run_tool(packed ? "polymul mul a b -o out/c" : "polymul mul a b -o out/c --hex");
    if (!a_is_good || !b_is_good) {
        REQUIRE(status == 2 && count_entries("out", "") == 0);
        return;
    }
    REQUIRE(status == 0);
    multiply(&product, &a, &b);
    if (!packed) {
        write_hex(&text, &product);
    }
    REQUIRE(file_holds("out/c", packed ? &product : &text));
}
