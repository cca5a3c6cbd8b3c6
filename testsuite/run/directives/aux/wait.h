/* With no line end after the last directive.  */
#pragma acc set default_async(QUEUE)