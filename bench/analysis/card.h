/* The model of card that a run measured. A card confined to some of its SMs is another model. */
#ifndef LB_ANALYSIS_CARD_H
#define LB_ANALYSIS_CARD_H

#include "model/run.h"

typedef struct lb_model_name {
    char text[320];
} lb_model_name;

/* "NVIDIA H100", or "NVIDIA H100 (30 of 132 SMs)"; `unnamed` stands for a card without a name. */
lb_model_name lb_model_of(const lb_run *run, const char *unnamed);

/* A run that does not state its SM count is taken to have used the whole card. */
bool lb_same_model(const lb_run *a, const lb_run *b);

#endif
