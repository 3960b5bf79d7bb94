#include "sweep/inject/choice.h"

#include "base/clock.h"
#include "sweep/common/kernel_list.h"
#include "sweep/inject/order.h"
#include "sweep/inject/output.h"
#include "sweep/inject/recovery.h"

#include <math.h>
#include <stdio.h>

/* Under the share that is swept, since a site's share still moves. */
static const double least_share = 0.025;

/* Captures of launches that may never matter can add this much, and half of the program's time. */
static const double allowance_s = 20;

static double spent_s;
static uint64_t wanted_launches;
static unsigned folders;

bool lb_choice_count(const lb_launch_call *call, lb_turn *turn) {
    lb_mutex_lock(&lb_sites_lock);
    lb_site *const site = lb_site_of(call->symbol, &call->shape);
    const bool is_wanted = site->kernel->is_wanted;
    site->launches++;
    wanted_launches += is_wanted ? 1 : 0;
    *turn = (lb_turn){.site = site,
                      .place = ++site->kernel->launches,
                      .blocks = lb_extent_total(call->shape.grid)};
    turn->is_named = lb_ordered.launch == (lb_ordered.has_pattern ? wanted_launches : turn->place);
    const bool is_due = turn->is_named || (double)site->launches >= site->next_launch ||
                        turn->blocks > site->next_blocks || site->longest_ns > site->next_ns;
    lb_mutex_unlock(&lb_sites_lock);
    return is_wanted && is_due;
}

/* After a site's first second, the steps widen with a capture's cost. So its captures take some
 * seconds at most, however often it is launched. */
static void plan_next(const lb_turn *turn, double cost_s) {
    lb_site *const site = turn->site;
    site->spent_s += cost_s;
    const double growth = site->spent_s < 1 ? 1.25 : fmin(1.5 + 10 * cost_s, 16);
    const uint64_t blocks = (uint64_t)(fmax(growth, 2) * (double)turn->blocks) - 1;
    site->next_launch = floor(growth * (double)site->launches);
    site->next_blocks = blocks > site->next_blocks ? blocks : site->next_blocks;
    site->next_ns = site->longest_ns > 0 ? 2 * site->longest_ns : UINT64_MAX;
}

bool lb_choice_wants(lb_turn *turn) {
    lb_site *const site = turn->site;
    turn->start_s = lb_now_s();
    lb_mutex_lock(&lb_sites_lock);
    const bool can_afford =
        spent_s < allowance_s + (turn->start_s - lb_ordered.start_s - spent_s) / 2;
    const bool wants =
        turn->is_named || (site->time_ns > 0 ? lb_site_share(site) >= least_share : can_afford);
    if (!wants) {
        plan_next(turn, 0);
    }
    lb_mutex_unlock(&lb_sites_lock);
    snprintf(turn->folder.text, sizeof turn->folder.text, LB_CAPTURE_PREFIX "%s-%u",
             lb_ordered.process, wants ? ++folders : 0);
    return wants;
}

void lb_choice_expect(const lb_turn *turn, const lb_shape *shape) {
    lb_mutex_lock(&lb_sites_lock);
    lb_taken_launch *const added = lb_arena_array(&lb_sites_memory, 1, sizeof *added);
    *added = (lb_taken_launch){.shape = *shape,
                               .place = turn->place,
                               .is_named = turn->is_named,
                               .earlier = turn->site->taken};
    turn->site->taken = added;
    turn->site->awaits_time = true;
    lb_mutex_unlock(&lb_sites_lock);
}

static bool is_kept(const lb_taken_launch *taken) {
    return taken->folder.text[0] != '\0';
}

static void drop(lb_taken_launch *taken) {
    lb_output_remove(taken->folder.text);
    taken->folder.text[0] = '\0';
}

/* An earlier launch must be clearly longer, or noise would keep a third capture of steady work. */
static const lb_taken_launch *longest_of(const lb_site *site) {
    const lb_taken_launch *longest = NULL;
    for (const lb_taken_launch *each = site->taken; each != NULL; each = each->earlier) {
        if (is_kept(each) && (longest == NULL || 4 * each->time_ns > 5 * longest->time_ns)) {
            longest = each;
        }
    }
    return longest;
}

static void thin_out(const lb_site *site) {
    const lb_taken_launch *const longest = longest_of(site);
    lb_taken_launch *later = NULL;
    for (lb_taken_launch *each = site->taken->earlier; each != NULL; each = each->earlier) {
        if (is_kept(each)) {
            if (later != NULL && later != longest && !later->is_named) {
                drop(later);
            }
            later = each;
        }
    }
}

void lb_choice_conclude(const lb_turn *turn, const lb_error *refusal) {
    lb_site *const site = turn->site;
    lb_mutex_lock(&lb_sites_lock);
    site->awaits_time = false;
    if (refusal != NULL) {
        lb_output_remove(turn->folder.text);
        site->refusal = lb_arena_string(&lb_sites_memory, refusal->message);
    } else {
        site->taken->folder = turn->folder;
        thin_out(site);
    }
    const double cost_s = lb_now_s() - turn->start_s;
    spent_s += cost_s;
    plan_next(turn, cost_s);
    lb_mutex_unlock(&lb_sites_lock);
}

/* A site that matters needs all of its captures, so the lightest of the others gives one up. */
bool lb_choice_drop_one(void) {
    lb_mutex_lock(&lb_sites_lock);
    lb_site *lightest = NULL;
    lb_taken_launch *spare = NULL;
    for (lb_site *site = lb_sites; site != NULL; site = site->next) {
        for (lb_taken_launch *each = site->taken; each != NULL; each = each->earlier) {
            if (is_kept(each) && !each->is_named && lb_site_share(site) < least_share &&
                (lightest == NULL || site->time_ns < lightest->time_ns)) {
                lightest = site;
                spare = each;
            }
        }
    }
    if (spare != NULL) {
        drop(spare);
        lightest->refusal = "its capture made room for another; --limit allows more";
    }
    lb_mutex_unlock(&lb_sites_lock);
    return spare != NULL;
}
