#include "sweep/inject/sites.h"

#include "sweep/common/kernel_list.h"
#include "sweep/inject/order.h"
#include "sweep/inject/output.h"
#include "sweep/inject/recovery.h"

#include <math.h>
#include <search.h>
#include <string.h>

pthread_mutex_t lb_sites_lock = PTHREAD_MUTEX_INITIALIZER;
lb_site *lb_sites;
lb_arena lb_sites_memory;

static void *kernel_tree;
static void *site_tree;
static uint64_t wanted_ns;

static int by_symbol(const void *a, const void *b) {
    return strcmp(((const lb_seen_kernel *)a)->symbol, ((const lb_seen_kernel *)b)->symbol);
}

static int by_kernel_and_block(const void *a, const void *b) {
    const lb_site *const left = a;
    const lb_site *const right = b;
    if (left->kernel != right->kernel) {
        return (uintptr_t)left->kernel < (uintptr_t)right->kernel ? -1 : 1;
    }
    return memcmp(left->shape.block, right->shape.block, sizeof left->shape.block);
}

static lb_seen_kernel *kernel_of(const char *symbol) {
    lb_seen_kernel *const *const known =
        (lb_seen_kernel **)tfind(&(lb_seen_kernel){.symbol = symbol}, &kernel_tree, by_symbol);
    if (known != NULL) {
        return *known;
    }
    lb_seen_kernel *const added = lb_arena_array(&lb_sites_memory, 1, sizeof *added);
    *added = (lb_seen_kernel){lb_arena_string(&lb_sites_memory, symbol),
                              lb_demangled(&lb_sites_memory, symbol), lb_order_matches(symbol), 0};
    lb_allocated(tsearch(added, &kernel_tree, by_symbol));
    return added;
}

static lb_site *find_or_add(const char *symbol, const lb_shape *shape) {
    const lb_site wanted = {.kernel = kernel_of(symbol), .shape = *shape, .next = lb_sites};
    lb_site *const *const known = (lb_site **)tfind(&wanted, &site_tree, by_kernel_and_block);
    if (known != NULL) {
        return *known;
    }
    lb_site *const added = lb_arena_array(&lb_sites_memory, 1, sizeof *added);
    *added = wanted;
    lb_allocated(tsearch(added, &site_tree, by_kernel_and_block));
    lb_sites = added;
    return added;
}

lb_site *lb_site_of(const char *symbol, const lb_shape *shape) {
    lb_site *const site = find_or_add(symbol, shape);
    for (size_t d = 0; d < 2; d++) {
        site->grid_divisor[d] = lb_common_divisor(shape->grid[d], site->grid_divisor[d]);
    }
    return site;
}

void lb_site_add_time(const char *symbol, const lb_shape *shape, uint64_t time_ns) {
    lb_site *const site = lb_site_of(symbol, shape);
    site->time_ns += time_ns;
    wanted_ns += site->kernel->is_wanted ? time_ns : 0;
    if (time_ns > site->longest_ns) {
        site->longest_ns = time_ns;
        site->shape = *shape;
    }
    if (site->awaits_time) {
        site->awaits_time = false;
        site->taken->time_ns = time_ns;
        return;
    }
    const size_t bin = (size_t)fmin(2 * log2((double)time_ns), LB_TIME_BINS - 1);
    site->bins[bin].count++;
    site->bins[bin].time_ns += time_ns;
}

double lb_site_share(const lb_site *site) {
    return wanted_ns > 0 ? (double)site->time_ns / (double)wanted_ns : 1;
}

static void add_site(lb_text *text, const lb_site *site) {
    const lb_listed_launches common = {
        .symbol = site->kernel->symbol,
        .kernel = site->kernel->name,
        .shape = site->shape,
        .grid_divisor = {site->grid_divisor[0], site->grid_divisor[1]},
        .is_wanted = site->kernel->is_wanted};
    lb_listed_launches line = common;
    line.direct = site->launches;
    line.refusal = site->refusal;
    lb_kernel_list_format(text, &line);
    for (size_t bin = 0; bin < LB_TIME_BINS; bin++) {
        if (site->bins[bin].count > 0) {
            line = common;
            line.timed = site->bins[bin].count;
            line.time_ns = site->bins[bin].time_ns;
            lb_kernel_list_format(text, &line);
        }
    }
    for (const lb_taken_launch *each = site->taken; each != NULL; each = each->earlier) {
        line = common;
        line.capture = each->folder.text;
        line.shape = each->shape;
        line.timed = each->time_ns > 0;
        line.time_ns = each->time_ns;
        line.place = each->place;
        line.is_named = each->is_named;
        lb_kernel_list_format(text, &line);
    }
}

void lb_sites_write(void) {
    static lb_text text;
    lb_mutex_lock(&lb_sites_lock);
    lb_text_clear(&text);
    lb_text_add(&text, lb_kernel_list_header);
    for (const lb_site *site = lb_sites; site != NULL; site = site->next) {
        add_site(&text, site);
    }
    if (lb_sites != NULL) {
        lb_output_list(&text);
    }
    lb_mutex_unlock(&lb_sites_lock);
}
