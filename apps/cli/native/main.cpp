#include "command_line.hpp"
#include "output.hpp"

#include <exception>
#include <new>
#include <vector>

int main(int argc, char** argv) {
    using namespace kfactor::cli;
    try {
        run_command_line(std::vector<std::string_view>(argv + 1, argv + argc));
        return 0;
    } catch (const kfactor::io::detail::Refusal& refusal) {
        return report_failure(refusal.error);
    } catch (const std::bad_alloc&) {
        return report_failure({.message = "There is not enough memory for this input."});
    } catch (const std::exception& error) {
        return report_failure(
            {.message = "This is a fault in kfactor; please report it:", .remedy = error.what()});
    }
}
