#include "resources/engines/cpp/worker.h"

int main(int argc, char** argv) {
    return jsongauge::runWorker(argc == 2 || argc == 3 ? argv[1] : "", argc == 3 ? argv[2] : "");
}
