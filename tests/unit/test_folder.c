#include "store/folder.h"
#include "support/files.h"

#include <sys/wait.h>
#include <unistd.h>

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

static bool open_run(const char *wanted, lb_path *folder, lb_error *error) {
    char program[] = "launchbench";
    char word[] = "it's $HOME";
    lb_run run = {0};
    const bool opened = lb_run_set_fact(&run, "device", "NVIDIA H100 80GB/../HBM3") &&
                        lb_folder_open(&run, wanted, 2, (char *[]){program, word}, folder, error);
    lb_run_free(&run);
    return opened;
}

static void a_run_is_partial_until_it_is_closed(void **state) {
    (void)state;
    lb_path folder;
    lb_error error;
    assert_true(open_run("deep/mine", &folder, &error));
    lb_run run = get_run("deep/mine");
    assert_string_equal(lb_run_fact(&run, "state"), "partial");
    assert_string_equal(lb_run_fact(&run, "command"), "launchbench 'it'\\''s $HOME'");
    assert_true(lb_folder_close(&run, folder.text, false, 1.5, &error));
    assert_true(lb_folder_close(&run, folder.text, true, 2, &error));
    lb_run_free(&run);
    run = get_run("deep/mine/");
    assert_string_equal(run.name, "mine");
    assert_string_equal(lb_run_fact(&run, "state"), "complete");
    assert_true(lb_run_number(&run, "wall_s") == 3.5);
    lb_run_free(&run);
}

static void an_occupied_folder_is_left_as_it_was(void **state) {
    (void)state;
    lb_path folder;
    lb_error error;
    put_file("occupied/run.csv", "precious");
    assert_false(open_run("occupied", &folder, &error));
    assert_contains(error.message, "occupied is not empty");
    assert_false(lb_folder_check("occupied/run.csv/below", &error));
    lb_text kept = get_file("occupied/run.csv");
    assert_string_equal(lb_text_string(&kept), "precious");
    lb_text_free(&kept);
}

static void checking_creates_nothing(void **state) {
    (void)state;
    lb_error error;
    assert_true(lb_folder_check("not/yet/there", &error));
    assert_int_not_equal(access("not", F_OK), 0);
}

static void default_folders_are_named_for_the_card_and_never_collide(void **state) {
    (void)state;
    lb_path first;
    lb_path second;
    lb_error error;
    assert_true(open_run(NULL, &first, &error));
    assert_true(open_run(NULL, &second, &error));
    assert_contains(first.text, "results/h100-80gb-hbm3-2");
    assert_string_not_equal(first.text, second.text);
}

static void of_runs_that_start_together_one_gets_the_folder(void **state) {
    (void)state;
    const int racers = 8;
    for (int i = 0; i < racers; i++) {
        if (fork() == 0) {
            lb_path folder;
            lb_error error;
            _exit(open_run("contested", &folder, &error) ? 0 : 1);
        }
    }
    int winners = 0;
    for (int i = 0; i < racers; i++) {
        int status = 1;
        assert_true(wait(&status) > 0);
        winners += status == 0 ? 1 : 0;
    }
    assert_int_equal(winners, 1);
}

static void plots_go_to_a_folder_of_the_same_name(void **state) {
    (void)state;
    lb_path plots;
    lb_error error;
    assert_true(lb_folder_for_plots("results/mine//", &plots, &error));
    assert_string_equal(plots.text, "plots/mine");
    put_file("outer/inner/file", "");
    assert_true(lb_folder_for_plots("outer/inner/..", &plots, &error));
    assert_string_equal(plots.text, "plots/outer");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_run_is_partial_until_it_is_closed),
        cmocka_unit_test(an_occupied_folder_is_left_as_it_was),
        cmocka_unit_test(checking_creates_nothing),
        cmocka_unit_test(default_folders_are_named_for_the_card_and_never_collide),
        cmocka_unit_test(of_runs_that_start_together_one_gets_the_folder),
        cmocka_unit_test(plots_go_to_a_folder_of_the_same_name),
    };
    return cmocka_run_group_tests(tests, enter_scratch_folder, leave_scratch_folder);
}
