#include "command_line.hpp"
#include "failure.hpp"
#include "output.hpp"

#include <exception>
#include <new>

int main(int argc, char** argv) {
    using namespace kfactor::cli;
    try {
        run_command_line(argc, argv);
        return 0;
    } catch (const Failure& failure) {
        print_error(failure.what());
        return failure.exit_status();
    } catch (const std::bad_alloc&) {
        print_error("There is not enough memory for this input.");
    } catch (const std::exception& error) {
        print_error(std::string("This is a fault in kfactor; please report it: ") + error.what());
    }
    return 1;
}
