## The emulated GPU.

libaccrt_la_SOURCES +=
