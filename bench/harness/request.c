#include "harness/request.h"

#include "base/text.h"
#include "device/device.h"

#include <string.h>

static const lb_option options[] = {
    {.name = "--device",
     .value = "N|UUID|cpu",
     .help = "where to measure (default: card 0, or cpu on a machine with no GPU)"},
    {.name = "--preset", .value = "NAME", .help = "quick, default or full"},
    {.name = "--out",
     .value = "DIR",
     .help = "a new or empty folder for the results (default: results/CARD-TIMESTAMP)"},
    {.name = "--plots", .value = "DIR", .help = "where the plots go (default: plots/RUN)"},
    {.name = "--experiment", .value = "A,B", .help = "only these experiments", .repeats = true},
    {.name = "--variant", .value = "A,B", .help = "only these variants", .repeats = true},
    {.name = "--axis",
     .alias = "-a",
     .value = "NAME=VALUES",
     .help = "other values for a parameter: 8, 1,2,4, 1:1024, 32:1024:32 or [1,2,4]",
     .repeats = true},
    {.name = "--cache", .value = "STATES", .help = "hot, cold, dirty, or several with commas"},
    {.name = "--rounds", .value = "N", .help = "visits to each point; an interval needs 6"},
    {.name = "--seed", .value = "N", .help = "for the inputs and the order of visits (default: 1)"},
    {.name = "--allow-busy", .help = "keep times taken while another process used the card"},
    {.name = "--benchmark_filter", .value = "REGEX", .help = "only points whose names match"},
    {.name = "--benchmark_list_tests", .help = "print the chosen points' names"},
    {.name = "--list", .help = "describe the parameters, variants, experiments and claims"},
    {.name = "--verify", .help = "check the chosen points' answers, without timing them"},
    {.name = "--self-test", .help = "check every variant at small, awkward sizes"},
    {.name = "--profile", .help = "launch one point once, in the NVTX range \"profile\""},
    {.name = "--version", .help = "print the version"},
    {.name = "--help", .alias = "-h", .help = "print this help"},
    {.name = "--plan"},
    {.name = "--probe"},
    {.name = "--devices"},
    {.name = "--part"},
    {.name = "--later", .value = "SECONDS"},
    {0},
};

static const char *const mode_flags[] = {
    [LB_MODE_HELP] = "--help",       [LB_MODE_VERSION] = "--version",
    [LB_MODE_LIST] = "--list",       [LB_MODE_LIST_POINTS] = "--benchmark_list_tests",
    [LB_MODE_VERIFY] = "--verify",   [LB_MODE_SELF_TEST] = "--self-test",
    [LB_MODE_PROFILE] = "--profile", [LB_MODE_PLAN] = "--plan",
    [LB_MODE_PROBE] = "--probe",     [LB_MODE_DEVICES] = "--devices",
};

static const struct {
    const char *name;
    int rounds;
    double length; /* against the default preset */
} presets[] = {
    [LB_QUICK] = {"quick", 6, 0.125},
    [LB_DEFAULT] = {"default", 7, 1},
    [LB_FULL] = {"full", 15, 5},
};

const char *lb_preset_name(lb_preset preset) {
    return presets[preset].name;
}

double lb_request_seconds(const lb_request *request, const lb_experiment *experiment) {
    const double seconds = experiment->seconds > 0 ? experiment->seconds : 2;
    return seconds * presets[request->preset].length * request->rounds /
           presets[request->preset].rounds;
}

bool lb_list_next(const char **list, lb_word *item) {
    if (*list == NULL) {
        return false;
    }
    const char *const start = *list + strspn(*list, " ");
    const size_t length = strcspn(start, ",");
    snprintf(item->text, sizeof item->text, "%.*s", (int)length, start);
    *list = start[length] == ',' ? start + length + 1 : NULL;
    return true;
}

bool lb_list_has(const char *list, const char *name) {
    for (lb_word item; lb_list_next(&list, &item);) {
        if (lb_same(item.text, name)) {
            return true;
        }
    }
    return false;
}

bool lb_request_selects(const lb_request *request, const char *option, const char *name) {
    for (size_t nth = 0;; nth++) {
        const char *const list = lb_argument_at(&request->arguments, option, nth);
        if (list == NULL || lb_list_has(list, name)) {
            return list != NULL || nth == 0;
        }
    }
}

static bool read_mode(lb_request *request, lb_error *error) {
    for (size_t mode = LB_MODE_HELP; mode < LB_COUNT(mode_flags); mode++) {
        if (!lb_given(&request->arguments, mode_flags[mode]) || request->mode == LB_MODE_HELP) {
            continue;
        }
        if (request->mode != LB_MODE_MEASURE) {
            return LB_FAIL(error, "%s and %s do different things; give one of them",
                           mode_flags[request->mode], mode_flags[mode]);
        }
        request->mode = (lb_mode)mode;
    }
    return true;
}

static bool read_preset(lb_request *request, lb_error *error) {
    const char *const name = lb_or(lb_argument(&request->arguments, "--preset"), "default");
    for (size_t preset = 0; preset < LB_COUNT(presets); preset++) {
        if (lb_same(name, presets[preset].name)) {
            request->preset = (lb_preset)preset;
            return true;
        }
    }
    return LB_FAIL(error, "unknown preset '%s'; the presets are quick, default and full", name);
}

static bool read_numbers(lb_request *request, lb_error *error) {
    const lb_arguments *const arguments = &request->arguments;
    int64_t rounds = presets[request->preset].rounds;
    int64_t seed = 1;
    if (!lb_argument_integer(arguments, "--rounds", 1, 1000, &rounds, error) ||
        !lb_argument_integer(arguments, "--seed", 0, UINT32_MAX, &seed, error) ||
        !lb_argument_real(arguments, "--later", 0, 1e9, &request->later_s, error)) {
        return false;
    }
    request->rounds = (int)rounds;
    request->seed = (uint64_t)seed;
    return true;
}

bool lb_request_parse(lb_request *request, int count, char *const *words, lb_error *error) {
    *request = (lb_request){0};
    const lb_arguments *const arguments = &request->arguments;
    if (!lb_arguments_parse(&request->arguments, options, count, words, error) ||
        !read_mode(request, error) || !read_preset(request, error) ||
        !read_numbers(request, error)) {
        return false;
    }
    request->device = lb_argument(arguments, "--device");
    request->out = lb_argument(arguments, "--out");
    request->plots = lb_argument(arguments, "--plots");
    request->cache = lb_argument(arguments, "--cache");
    request->filter = lb_argument(arguments, "--benchmark_filter");
    request->allow_busy = lb_given(arguments, "--allow-busy");
    request->is_part = lb_given(arguments, "--part");

    if (lb_argument(arguments, NULL) != NULL) {
        return LB_FAIL(error, "unexpected argument '%s'; --help lists the options",
                       lb_argument(arguments, NULL));
    }
    if (request->device != NULL && !lb_device_spelling_ok(request->device)) {
        return LB_FAIL(error,
                       "--device takes a card's number, its UUID or cpu, not '%s'; "
                       "`launchbench run --device all` measures every card",
                       request->device);
    }
    if (request->is_part && request->out == NULL) {
        return LB_FAIL(error, "--part needs --out");
    }
    return true;
}

void lb_request_print_options(FILE *stream) {
    lb_options_print(stream, options);
}
