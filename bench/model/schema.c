#include "model/schema.h"

#include "model/run.h"

#include <assert.h>
#include <math.h>

#define ROW(field) #field, offsetof(lb_row, field)
#define EXPERIMENT(field) #field, offsetof(lb_experiment_row, field)
#define CLAIM(field) #field, offsetof(lb_claim_row, field)
#define FACT(field) #field, offsetof(lb_fact, field)
#define REQUIRED true
#define OPTIONAL false

static const lb_column row_columns[] = {
    {"format", 0, LB_COLUMN_FORMAT, REQUIRED},       {ROW(device), LB_COLUMN_NAME, REQUIRED},
    {ROW(scenario), LB_COLUMN_KEYWORD, REQUIRED},    {ROW(workload), LB_COLUMN_COUNT, REQUIRED},
    {ROW(experiment), LB_COLUMN_KEYWORD, REQUIRED},  {ROW(variant), LB_COLUMN_KEYWORD, REQUIRED},
    {ROW(params), LB_COLUMN_KEYWORD, REQUIRED},      {ROW(axis), LB_COLUMN_KEYWORD, REQUIRED},
    {ROW(value), LB_COLUMN_COUNT, REQUIRED},         {ROW(cache), LB_COLUMN_KEYWORD, REQUIRED},
    {ROW(job), LB_COLUMN_KEYWORD, OPTIONAL},         {ROW(role), LB_COLUMN_KEYWORD, OPTIONAL},
    {ROW(status), LB_COLUMN_STATUS, REQUIRED},       {ROW(reason), LB_COLUMN_TEXT, OPTIONAL},
    {ROW(samples), LB_COLUMN_COUNT, OPTIONAL},       {ROW(median_us), LB_COLUMN_REAL, REQUIRED},
    {ROW(ci_low_us), LB_COLUMN_REAL, REQUIRED},      {ROW(ci_high_us), LB_COLUMN_REAL, REQUIRED},
    {ROW(min_us), LB_COLUMN_REAL, OPTIONAL},         {ROW(iqr_us), LB_COLUMN_REAL, OPTIONAL},
    {ROW(bytes), LB_COLUMN_REAL, OPTIONAL},          {ROW(work), LB_COLUMN_REAL, OPTIONAL},
    {ROW(work_unit), LB_COLUMN_NAME, OPTIONAL},      {ROW(gb_per_s), LB_COLUMN_REAL, OPTIONAL},
    {ROW(floor_us), LB_COLUMN_REAL, OPTIONAL},       {ROW(max_error), LB_COLUMN_REAL, OPTIONAL},
    {ROW(blocks), LB_COLUMN_COUNT, OPTIONAL},        {ROW(threads), LB_COLUMN_COUNT, OPTIONAL},
    {ROW(launches), LB_COLUMN_COUNT, OPTIONAL},      {ROW(registers), LB_COLUMN_COUNT, OPTIONAL},
    {ROW(shared_bytes), LB_COLUMN_COUNT, OPTIONAL},  {ROW(local_bytes), LB_COLUMN_COUNT, OPTIONAL},
    {ROW(blocks_per_sm), LB_COLUMN_COUNT, OPTIONAL}, {ROW(occupancy), LB_COLUMN_REAL, OPTIONAL},
    {ROW(limiter), LB_COLUMN_KEYWORD, OPTIONAL},     {ROW(waves), LB_COLUMN_REAL, OPTIONAL},
    {ROW(sm_clock_mhz), LB_COLUMN_REAL, OPTIONAL},   {ROW(throttled), LB_COLUMN_COUNT, OPTIONAL},
};

static const lb_column experiment_columns[] = {
    {"format", 0, LB_COLUMN_FORMAT, REQUIRED},
    {EXPERIMENT(scenario), LB_COLUMN_KEYWORD, REQUIRED},
    {EXPERIMENT(scenario_question), LB_COLUMN_TEXT, OPTIONAL},
    {EXPERIMENT(experiment), LB_COLUMN_KEYWORD, REQUIRED},
    {EXPERIMENT(position), LB_COLUMN_COUNT, OPTIONAL},
    {EXPERIMENT(title), LB_COLUMN_TEXT, REQUIRED},
    {EXPERIMENT(question), LB_COLUMN_TEXT, OPTIONAL},
    {EXPERIMENT(axis), LB_COLUMN_KEYWORD, OPTIONAL},
    {EXPERIMENT(axis_label), LB_COLUMN_TEXT, REQUIRED},
    {EXPERIMENT(axis_unit), LB_COLUMN_TEXT, OPTIONAL},
    {EXPERIMENT(axis_kind), LB_COLUMN_KEYWORD, REQUIRED},
    {EXPERIMENT(x_scale), LB_COLUMN_KEYWORD, OPTIONAL},
    {EXPERIMENT(y_scale), LB_COLUMN_KEYWORD, OPTIONAL},
};

static const lb_column claim_columns[] = {
    {"format", 0, LB_COLUMN_FORMAT, REQUIRED},   {CLAIM(device), LB_COLUMN_NAME, OPTIONAL},
    {CLAIM(claim), LB_COLUMN_KEYWORD, REQUIRED}, {CLAIM(text), LB_COLUMN_TEXT, REQUIRED},
    {CLAIM(posted), LB_COLUMN_TEXT, OPTIONAL},   {CLAIM(verdict), LB_COLUMN_KEYWORD, REQUIRED},
    {CLAIM(measured), LB_COLUMN_REAL, OPTIONAL}, {CLAIM(low), LB_COLUMN_REAL, OPTIONAL},
    {CLAIM(high), LB_COLUMN_REAL, OPTIONAL},     {CLAIM(unit), LB_COLUMN_TEXT, OPTIONAL},
    {CLAIM(rule), LB_COLUMN_TEXT, OPTIONAL},     {CLAIM(reason), LB_COLUMN_TEXT, OPTIONAL},
};

static const lb_column fact_columns[] = {
    {FACT(key), LB_COLUMN_KEYWORD, REQUIRED},
    {FACT(value), LB_COLUMN_TEXT, REQUIRED},
};

static_assert(LB_COUNT(row_columns) <= LB_MAX_SCHEMA_COLUMNS, "raise LB_MAX_SCHEMA_COLUMNS");

const lb_schema lb_row_schema = {row_columns, LB_COUNT(row_columns)};
const lb_schema lb_experiment_schema = {experiment_columns, LB_COUNT(experiment_columns)};
const lb_schema lb_claim_schema = {claim_columns, LB_COUNT(claim_columns)};
const lb_schema lb_fact_schema = {fact_columns, LB_COUNT(fact_columns)};

bool lb_column_is_string(const lb_column *column) {
    return column->kind == LB_COLUMN_NAME || column->kind == LB_COLUMN_KEYWORD ||
           column->kind == LB_COLUMN_TEXT;
}

bool lb_column_is_number(const lb_column *column) {
    return column->kind == LB_COLUMN_COUNT || column->kind == LB_COLUMN_REAL;
}

static const void *field_to_read(const void *record, const lb_column *column) {
    return (const char *)record + column->offset;
}

static void *field_to_write(void *record, const lb_column *column) {
    return (char *)record + column->offset;
}

const char *lb_field_string(const void *record, const lb_column *column) {
    return lb_or(*(const char *const *)field_to_read(record, column), "");
}

double lb_field_number(const void *record, const lb_column *column) {
    return *(const double *)field_to_read(record, column);
}

lb_status lb_field_status(const void *record, const lb_column *column) {
    return *(const lb_status *)field_to_read(record, column);
}

void lb_field_set_string(void *record, const lb_column *column, const char *string) {
    *(const char **)field_to_write(record, column) = string;
}

void lb_field_set_number(void *record, const lb_column *column, double number) {
    *(double *)field_to_write(record, column) = number;
}

void lb_field_set_status(void *record, const lb_column *column, lb_status status) {
    *(lb_status *)field_to_write(record, column) = status;
}

void lb_record_clear(void *record, const lb_schema *schema) {
    for (size_t i = 0; i < schema->count; i++) {
        const lb_column *const column = &schema->columns[i];
        if (lb_column_is_string(column)) {
            lb_field_set_string(record, column, "");
        } else if (lb_column_is_number(column)) {
            lb_field_set_number(record, column, NAN);
        }
    }
}
