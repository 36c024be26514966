#include "book/shelf_card.h"

#include "program/sitting.h"

void shelf_card_json(Json *json, const Listing *listing, const char *name) {
    Interface *interface = interface_of(&listing->program);
    bool is_played = interface && !interface->is_plain;
    Text keys = {0};
    if (interface && interface->offer.count > 0) {
        sitting_offered_keys(&keys, interface, &listing->program);
    } else if (is_played || *listing->program.keys) {
        sitting_start_keys(&keys, &listing->program);
    }
    json_string(json, "name", name);
    json_string(json, "title", listing->title);
    json_say(json, "game", interface && interface->title ? interface->title : "");
    json_string(json, "author", listing->author);
    json_int(json, "steps", listing->program.length);
    json_string(json, "keys", text_string(&keys));
    json_bool(json, "has_instructions", *listing->notes || (interface && interface->about));
    json_bool(json, "has_interface", is_played);
    text_free(&keys);
    interface_free(interface);
}
