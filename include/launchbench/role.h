/* What a variant is for. Reports and plots show each role in its own way. */
#ifndef LAUNCHBENCH_ROLE_H
#define LAUNCHBENCH_ROLE_H

typedef enum lb_role {
    LB_CONTROL,     /* differs from the forum kernel in one thing */
    LB_FORUM,       /* the kernel that raised the question */
    LB_TUNED,       /* the same job, as fast as the card can */
    LB_LIBRARY,     /* a library's answer */
    LB_ALTERNATIVE, /* another algorithm */
    LB_REFERENCE,   /* C on the host: runs under --device cpu, and only there */
    LB_CEILING,     /* a limit of the card */
} lb_role;

#endif
