/* Which front end the core is built for. It only chooses the words of a remedy, since the page has
 * no options or commands to name: IS_PAGE ? N_("…") : N_("…; give --model"). */
#pragma once

#ifdef __wasm__
enum { IS_PAGE = 1 };
#else
enum { IS_PAGE = 0 };
#endif
