#include "cli/probe.h"

#include "base/stop.h"
#include "cli/programs.h"
#include "model/run_options.h"

#include <stdio.h>

void lb_probe_ask(lb_probe *probe, const char *program, const char *mode, const char *device,
                  const lb_run *settings) {
    *probe = (lb_probe){0};
    lb_words words = {0};
    lb_words_addf(&words, "%s", program);
    lb_words_addf(&words, "%s", mode);
    if (device != NULL) {
        lb_words_addf(&words, "--device=%s", device);
    }
    lb_run_options_pass(settings, false, &words);
    const int code = lb_ask_facts(&words, &probe->child, &probe->facts, &probe->error);
    /* A card that crashes or hangs the probe is no usable device either. */
    probe->code = code == LB_EXIT_FAILED ? LB_EXIT_NO_DEVICE : code;
    /* The trouble is the card's, so the name of the program that found it would mislead. */
    if (code != LB_EXIT_OK) {
        lb_drop_scenario_name(&probe->error, program);
    }
    lb_words_free(&words);
}

int lb_probe_tell(const lb_probe *probe) {
    if (probe->code != LB_EXIT_OK) {
        return lb_stop_with(&probe->error, probe->code);
    }
    fputs(lb_text_string(&probe->child.errors), stderr);
    return LB_EXIT_OK;
}

void lb_probe_free(lb_probe *probe) {
    lb_run_free(&probe->facts);
    lb_child_free(&probe->child);
}
