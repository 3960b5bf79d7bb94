#include "sweep/common/kernel_list.h"

#include "base/file.h"
#include "store/cell.h"
#include "store/csv.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* A line holds the texts, and then every field from `shape` on. */
enum {
    TEXTS = 4,
    FIRST_NUMBER = offsetof(lb_listed_launches, shape),
    NUMBERS = (sizeof(lb_listed_launches) - FIRST_NUMBER) / sizeof(uint64_t),
};

const char lb_kernel_list_header[] =
    "symbol,kernel,capture,refusal,grid_x,grid_y,grid_z,block_x,block_y,block_z,shared_bytes,"
    "divisor_x,divisor_y,wanted,direct,timed,time_ns,launch,named\n";

void lb_kernel_list_format(lb_text *text, const lb_listed_launches *launches) {
    const char *const texts[TEXTS] = {launches->symbol, launches->kernel, launches->capture,
                                      launches->refusal};
    uint64_t numbers[NUMBERS];
    memcpy(numbers, (const char *)launches + FIRST_NUMBER, sizeof numbers);
    for (size_t i = 0; i < TEXTS; i++) {
        lb_cell_add_text(text, lb_or(texts[i], ""));
        lb_text_add(text, ",");
    }
    for (size_t i = 0; i < NUMBERS; i++) {
        lb_text_addf(text, "%" PRIu64 "%s", numbers[i], i + 1 < NUMBERS ? "," : "\n");
    }
}

static bool add_record(lb_kernel_list *list, const lb_csv_record *record, lb_error *error) {
    if (record->count != TEXTS + NUMBERS || strchr(record->cells[2], '/') != NULL) {
        return LB_FAIL(error, "line %zu is not a list's", record->line);
    }
    uint64_t numbers[NUMBERS];
    for (size_t i = 0; i < NUMBERS; i++) {
        numbers[i] = strtoull(record->cells[TEXTS + i], NULL, 10);
    }
    lb_listed_launches launches = {.symbol = lb_arena_string(&list->strings, record->cells[0]),
                                   .kernel = lb_arena_string(&list->strings, record->cells[1]),
                                   .capture = lb_arena_string(&list->strings, record->cells[2]),
                                   .refusal = lb_arena_string(&list->strings, record->cells[3])};
    memcpy((char *)&launches + FIRST_NUMBER, numbers, sizeof numbers);
    LB_PUSH(list->items, list->count, list->capacity, launches);
    return true;
}

static bool add_file(lb_kernel_list *list, const char *folder, const char *name, lb_error *error) {
    lb_path path;
    lb_text text = {0};
    bool ok = lb_path_format(&path, error, "%s/%s", folder, name) &&
              lb_read_file(path.text, &text, error);
    lb_csv_record *const record = lb_allocate(1, sizeof *record);
    lb_csv_place place = {lb_text_string(&text), 1};
    for (lb_csv_skip_line(&place); ok && place.at[0] != '\0';) {
        ok = (lb_csv_next(&place, (lb_csv_dialect){',', false}, record, error) &&
              add_record(list, record, error)) ||
             LB_FAIL(error, "%s is damaged: %s", path.text, error->message);
    }
    free(record);
    lb_text_free(&text);
    return ok;
}

static int by_key(const void *a, const void *b) {
    const lb_listed_launches *const left = a;
    const lb_listed_launches *const right = b;
    const int by_symbol = strcmp(left->symbol, right->symbol);
    const int by_block = memcmp(left->shape.block, right->shape.block, sizeof left->shape.block);
    if (by_symbol != 0 || by_block != 0) {
        return by_symbol != 0 ? by_symbol : by_block;
    }
    return LB_ORDER(right->place, left->place);
}

static uint64_t undisturbed_ns(const lb_listed_launches *captured, lb_launch_group others) {
    uint64_t count = 0;
    uint64_t time_ns = 0;
    for (const lb_listed_launches *each = others.items; each < others.items + others.count;
         each++) {
        if (each->place == 0 && each->time_ns < 2 * each->timed * captured->time_ns &&
            2 * each->time_ns > each->timed * captured->time_ns) {
            count += each->timed;
            time_ns += each->time_ns;
        }
    }
    return count > 0 ? time_ns / count : captured->time_ns;
}

static void settle(lb_kernel_list *list) {
    qsort(list->items, list->count, sizeof *list->items, by_key);
    for (lb_launch_group rest = lb_all_launches(list), site;
         lb_next_launches(&rest, true, &site);) {
        lb_listed_launches *const first = list->items + (site.items - list->items);
        for (lb_listed_launches *each = first; each < first + site.count && each->place > 0;
             each++) {
            each->time_ns = undisturbed_ns(each, site);
        }
    }
}

bool lb_kernel_list_read(lb_kernel_list *list, const char *folder, lb_error *error) {
    DIR *const listing = opendir(folder);
    if (listing == NULL) {
        return LB_FAIL(error, "cannot read %s: %s", folder, strerror(errno));
    }
    bool ok = true;
    for (const struct dirent *entry; ok && (entry = readdir(listing)) != NULL;) {
        ok = fnmatch(LB_LIST_NAMES, entry->d_name, FNM_EXTMATCH) != 0 ||
             add_file(list, folder, entry->d_name, error);
    }
    closedir(listing);
    if (ok && list->count > 0) {
        settle(list);
    }
    return ok;
}

void lb_kernel_list_free(lb_kernel_list *list) {
    free(list->items);
    lb_arena_free(&list->strings);
    *list = (lb_kernel_list){0};
}

static void extend(lb_launch_group *group) {
    const lb_listed_launches *const next = &group->items[group->count++];
    group->time_us += 1e-3 * (double)next->time_ns;
    group->direct += next->direct;
    group->timed += next->timed;
}

lb_launch_group lb_all_launches(const lb_kernel_list *list) {
    lb_launch_group all = {.items = list->items};
    while (all.count < list->count) {
        extend(&all);
    }
    return all;
}

bool lb_next_launches(lb_launch_group *rest, bool by_block, lb_launch_group *group) {
    if (rest->count == 0) {
        return false;
    }
    const lb_listed_launches *const first = rest->items;
    *group = (lb_launch_group){.items = first};
    for (; rest->count > 0 && lb_same(rest->items->symbol, first->symbol) &&
           (!by_block || lb_same_extent(rest->items->shape.block, first->shape.block));
         rest->items++, rest->count--) {
        extend(group);
    }
    return true;
}
