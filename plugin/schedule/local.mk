## Which loop goes to which threads.

libcore_la_SOURCES +=
