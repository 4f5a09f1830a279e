#include "resources/engines/cpp/worker.h"

int main(int argc, char** argv) {
    return jsongauge::runWorker(argc == 2 ? argv[1] : "");
}
