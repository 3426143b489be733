// Times UOV and Rainbow beside their authors' code, and matrices beside M4RIE.
// GFGEN_RAINBOW_PEERS names the folder that holds the former: see docs/rainbow.md.
#include "rows.hpp"

#include <gfgen/rainbow.h>

#include <cstdlib>
#include <iostream>

int main(int argc, char **argv) {
    std::vector<bench::Row> rows;
    try {
        const char *peer_folder = std::getenv("GFGEN_RAINBOW_PEERS");
        add_signature_rows(rows, peer_folder != nullptr ? peer_folder : "");
        add_matrix_rows(rows);
        return bench::run(argc, argv,
                          std::string("Signatures and matrices on ") + rainbow_backend(), rows);
    } catch (const std::exception &error) {
        std::cerr << "rainbow_bench: " << error.what() << "\n";
        return 1;
    }
}
