/* Lowering of directives: the part that plugin_init sees.  */

#ifndef ACCPLUGIN_GCC_LOWER_LOWER_H
#define ACCPLUGIN_GCC_LOWER_LOWER_H

/* Turn on GCC's OpenACC parsers, and take over what they make.  */
void register_lowering ();

#endif
