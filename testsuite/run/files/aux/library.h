/* Device functions and data that another file defines.  */

#ifndef LIBRARY_H
#define LIBRARY_H

extern int library_offset;
#pragma acc declare copyin(library_offset)

#pragma acc routine seq
int library_shift (int x);

#pragma acc routine vector
int library_fill (int *row, int n);

#endif
