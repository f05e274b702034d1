/* A trace is one side of a report. These turn either into the other. */
#ifndef IMPORTERS_TRACE_REPORT_H
#define IMPORTERS_TRACE_REPORT_H

#include <stdio.h>

#include "importers/trace.h"

/* Each result points into the argument. Free the trace's `lines`, and the report's events. */
struct trace trace_of_report(const bwkb_report *report, int side);
bwkb_report report_of_trace(const struct trace *trace);

/* Notes which report gives each game its id and its sides, for the games that `playable` selects.
 * This replaces the handle's selection. Free the notes with json_decref(). */
json_t *trace_note_sources(bwkb *kb, const bwkb_selection *playable);

/* Writes side 0 of a playable report, so that importing it gives the same game back. False with
 * the cause in bwkb_error(). */
bool trace_write(FILE *out, bwkb *kb, const bwkb_report *report, json_t *sources);

#endif
