/* A chain of reasons in words. */
#include <stdio.h>

#include "base/text.h"
#include "infer/state.h"

/* What is said of the item, before and after the name of the one that it follows from. */
static const char *const link_phrases[][2] = {
    [BWKB_LINK_NONE] = {"not known", ""},
    [BWKB_LINK_START] = {"a starting unit", ""},
    [BWKB_LINK_SIGHTING] = {"seen", ""},
    [BWKB_LINK_ORDER] = {"ordered", ""},
    [BWKB_LINK_CAPTURED] = {"perhaps captured, and seen", ""},
    [BWKB_LINK_MAKES] = {"makes ", ""},
    [BWKB_LINK_BECOMES] = {"becomes ", ""},
    [BWKB_LINK_REQUIRED] = {"required by ", ""},
    [BWKB_LINK_GAS] = {"gas for ", ""},
    [BWKB_LINK_POWER] = {"power for ", ""},
    [BWKB_LINK_LEVEL] = {"comes before ", ""},
    [BWKB_LINK_CASTS] = {"the only user of ", ", seen"},
    [BWKB_LINK_SHOWN] = {"shown by ", ", seen"},
    [BWKB_LINK_STATE] = {"shown by the energy of ", ", seen"},
    [BWKB_LINK_COPIED] = {"shown by a hallucinated ", ", seen"},
    [BWKB_LINK_TOOK] = {"needed to capture ", ", seen"},
};

enum { PHRASE_SIZE = 48 };

/* Gives what is said before the other's name, more exactly where the item or its clue allows. */
static const char *phrase_for(char phrase[PHRASE_SIZE], const struct inference *inference,
                              int32_t item, const struct knowledge *known)
{
    const struct tech_tree *tree = inference->tree;
    if (known->link == BWKB_LINK_MAKES && known->because >= tree->facts->unit_count)
        return "researches ";
    bool needs_clue = known->link == BWKB_LINK_CAPTURED || known->link == BWKB_LINK_STATE;
    for (int32_t i = 0; needs_clue && i < inference->clues.count; i++) {
        const struct evidence *clue = &inference->clues.at[i];
        if (clue->frame != known->evidence_frame || clue->id != known->evidence_id)
            continue;
        if (known->link == BWKB_LINK_CAPTURED && clue->kind == CLUE_TAKEN_BY_THEM)
            return "captured";
        for (int32_t s = 0; known->link == BWKB_LINK_STATE && s < tree->state_count; s++) {
            const struct state_rule *rule = &tree->states[s];
            if (rule->shows == item && proofs_state_holds(inference, rule, clue)) {
                snprintf(phrase, PHRASE_SIZE, "shown by a %s ", rule->word);
                return phrase;
            }
        }
    }
    return link_phrases[known->link][0];
}

const char *infer_reason(struct inference *inference, int32_t item)
{
    enum { ROOM = sizeof inference->reason };
    char *text = inference->reason;
    for (int32_t length = 0; length < ROOM - 1;) {
        struct knowledge known = infer_known(inference, item);
        const struct item *other =
            known.because == NONE ? NULL : &inference->tree->facts->items[known.because];
        char level[16] = "";
        char phrase[PHRASE_SIZE];
        char time[TEXT_TIME_SIZE];
        if (other && other->max_level > 1)
            snprintf(level, sizeof level, " %d", (int)other->level);
        bool leads_on = link_leads_on(known.link);
        bool timed = !leads_on && known.link > BWKB_LINK_START;
        length += snprintf(text + length, (size_t)(ROOM - length), "%s%s%s%s%s%s%s",
                           phrase_for(phrase, inference, item, &known), other ? other->name : "",
                           level, link_phrases[known.link][1], timed ? " at " : "",
                           timed ? text_from_frame(time, known.evidence_frame,
                                                   inference->tree->facts->frames_per_minute)
                                 : "",
                           leads_on ? "; " : "");
        if (!leads_on)
            break;
        item = known.because;
    }
    return text;
}
