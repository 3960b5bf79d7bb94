/* Writes a capture's description. The injected library holds this file too. */
#include "sweep/common/capture.h"

#include "store/cell.h"
#include "sweep/common/capture_keys.h"

#include <ctype.h>
#include <ftw.h>
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#define AT(field) .offset = offsetof(lb_capture, field)

const char *const lb_capture_files[LB_CAPTURE_PARTS] = {"code.cubin", "arguments.bin", "before.bin",
                                                        "after.bin"};

const lb_capture_key lb_capture_texts[] = {
    {"kernel", AT(kernel)},
    {"symbol", AT(symbol)},
    {"program", AT(program)},
    {"device", AT(device)},
    {"uuid", AT(uuid)},
    {"doubts", AT(doubts)},
    {0},
};

const lb_capture_key lb_capture_numbers[] = {
    {"launch", AT(launch), 1, INT64_MAX},
    {"architecture", AT(architecture), 1, 9999},
    {"grid_x", AT(shape.grid[0]), 1, INT32_MAX},
    {"grid_y", AT(shape.grid[1]), 1, UINT16_MAX},
    {"grid_z", AT(shape.grid[2]), 1, UINT16_MAX},
    {"block_x", AT(shape.block[0]), 1, UINT16_MAX},
    {"block_y", AT(shape.block[1]), 1, UINT16_MAX},
    {"block_z", AT(shape.block[2]), 1, UINT16_MAX},
    {"shared_bytes", AT(shape.shared_bytes), 0, INT32_MAX},
    {"cache_config", AT(cache_config), 0, 3},
    {"code_bytes", AT(part_bytes[LB_CODE]), 1, INT32_MAX},
    {"arguments_bytes", AT(part_bytes[LB_ARGUMENTS]), 0, LB_MOST_ARGUMENT_BYTES},
    {"before_bytes", AT(part_bytes[LB_BEFORE]), 0, INT64_MAX},
    {"after_bytes", AT(part_bytes[LB_AFTER]), 0, INT64_MAX},
    {"code_digest", AT(part_digests[LB_CODE])},
    {"arguments_digest", AT(part_digests[LB_ARGUMENTS])},
    {"before_digest", AT(part_digests[LB_BEFORE])},
    {"after_digest", AT(part_digests[LB_AFTER])},
    {"launch_attributes", AT(launch_attributes.count), 0, LB_MOST_ATTRIBUTES},
    {"function_attributes", AT(function_attributes.count), 0, LB_MOST_ATTRIBUTES},
    {"limits", AT(limits.count), 0, LB_MOST_ATTRIBUTES},
    {"regions", AT(region_count), 1, LB_MOST_REGIONS},
    {"foreign_addresses", AT(foreign_count), 0, LB_MOST_FOREIGN},
    {0},
};

const lb_capture_key lb_capture_attribute_lists[] = {
    {"launch_attribute", AT(launch_attributes)},
    {"function_attribute", AT(function_attributes)},
    {"limit", AT(limits)},
    {0},
};

/* Both steps can be undone, so a change to one word always changes the digest. */
static uint64_t mix(uint64_t digest, uint64_t word) {
    digest = (digest ^ word) * UINT64_C(0x9E3779B97F4A7C15) + 1;
    return digest ^ digest >> 32U;
}

uint64_t lb_capture_digest(uint64_t before, const void *bytes, size_t length) {
    const unsigned char *const all = bytes;
    uint64_t word = 0;
    size_t at = 0;
    for (; length - at >= sizeof word; at += sizeof word) {
        memcpy(&word, all + at, sizeof word);
        before = mix(before, word);
    }
    if (at < length) {
        word = 0;
        memcpy(&word, all + at, length - at);
        before = mix(before, word);
    }
    return before;
}

size_t lb_next_chunk(uint64_t bytes_left) {
    return bytes_left < LB_CAPTURE_CHUNK ? bytes_left : LB_CAPTURE_CHUNK;
}

uint64_t lb_padded(uint64_t bytes) {
    return (bytes + 7) / 8 * 8;
}

static const void *field_of(const lb_capture *capture, const lb_capture_key *key) {
    return (const char *)capture + key->offset;
}

uint64_t lb_capture_checksum(const lb_capture *capture) {
    uint64_t sum = lb_capture_digest(0, capture->symbol, strlen(capture->symbol));
    for (const lb_capture_key *key = lb_capture_numbers; key->name != NULL; key++) {
        sum = lb_capture_digest(sum, field_of(capture, key), sizeof(uint64_t));
    }
    for (const lb_capture_key *key = lb_capture_attribute_lists; key->name != NULL; key++) {
        const lb_attributes *const list = field_of(capture, key);
        sum = lb_capture_digest(sum, list->items, list->count * sizeof *list->items);
    }
    for (size_t i = 0; i < capture->region_count; i++) {
        const lb_region *const region = &capture->regions[i];
        sum = lb_capture_digest(sum, region, offsetof(lb_region, variable));
        sum = lb_capture_digest(sum, region->variable, strlen(region->variable));
        sum = region->is_on_host ? mix(sum, 1) : sum;
    }
    return lb_capture_digest(sum, capture->foreign,
                             capture->foreign_count * sizeof *capture->foreign);
}

static void add_attributes(lb_text *text, const char *name, const lb_attributes *list) {
    for (size_t i = 0; i < list->count; i++) {
        lb_text_addf(text, "%s.%zu,id=%" PRIu64, name, i + 1, list->items[i].id);
        for (size_t word = 0; word < LB_COUNT(list->items[i].value); word++) {
            lb_text_addf(text, " 0x%" PRIx64, list->items[i].value[word]);
        }
        lb_text_add(text, "\n");
    }
}

static void add_region(lb_text *text, size_t index, const lb_region *region) {
    lb_text value = {0};
    lb_text_addf(&value,
                 "address=0x%" PRIx64 " bytes=%" PRIu64 " changed_from=%" PRIu64
                 " changed_bytes=%" PRIu64 "%s%s%s",
                 region->address, region->bytes, region->changed_from, region->changed_bytes,
                 region->is_on_host ? " host=1" : "",
                 region->variable[0] != '\0' ? " variable=" : "", region->variable);
    lb_text_addf(text, "region.%zu,", index + 1);
    lb_cell_add_text(text, lb_text_string(&value));
    lb_text_add(text, "\n");
    lb_text_free(&value);
}

void lb_capture_format(lb_text *text, const lb_capture *capture) {
    lb_text_addf(text, "key,value\ncapture_format,%d\n", LB_CAPTURE_FORMAT);
    for (const lb_capture_key *key = lb_capture_texts; key->name != NULL; key++) {
        lb_text_addf(text, "%s,", key->name);
        lb_cell_add_text(text, lb_or(*(const char *const *)field_of(capture, key), ""));
        lb_text_add(text, "\n");
    }
    for (const lb_capture_key *key = lb_capture_numbers; key->name != NULL; key++) {
        lb_text_addf(text, key->most > 0 ? "%s,%" PRIu64 "\n" : "%s,0x%016" PRIx64 "\n", key->name,
                     *(const uint64_t *)field_of(capture, key));
    }
    for (const lb_capture_key *key = lb_capture_attribute_lists; key->name != NULL; key++) {
        add_attributes(text, key->name, field_of(capture, key));
    }
    for (size_t i = 0; i < capture->region_count; i++) {
        add_region(text, i, &capture->regions[i]);
    }
    for (size_t i = 0; i < capture->foreign_count; i++) {
        lb_text_addf(text, "foreign_address.%zu,0x%" PRIx64 "\n", i + 1, capture->foreign[i]);
    }
    lb_text_addf(text, "checksum,0x%016" PRIx64 "\n", lb_capture_checksum(capture));
}

static bool is_name_letter(char letter) {
    return isalnum((unsigned char)letter) || letter == '_';
}

/* It is the first word that a bracket follows, or else the last word. */
lb_capture_name lb_kernel_short_name(const char *kernel) {
    size_t start = 0;
    size_t end = 0;
    for (; kernel[end] != '\0' && (end == start || strchr("<(", kernel[end]) == NULL); end++) {
        start = is_name_letter(kernel[end]) ? start : end + 1;
    }
    lb_capture_name name = {"kernel"};
    if (end > start) {
        snprintf(name.text, sizeof name.text, "%.*s", (int)(end - start), kernel + start);
    }
    return name;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
    (void)status, (void)kind, (void)place;
    (void)remove(path);
    return 0;
}

void lb_remove_tree(const char *folder) {
    (void)nftw(folder, remove_entry, 4, FTW_DEPTH | FTW_PHYS);
}
