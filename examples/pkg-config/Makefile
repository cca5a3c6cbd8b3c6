# PKG_CONFIG_PATH=PREFIX/lib/pkgconfig make -f examples/pkg-config/Makefile

VPATH := $(dir $(lastword $(MAKEFILE_LIST)))..
PKG_CONFIG ?= pkg-config

CFLAGS = -O2 $(shell $(PKG_CONFIG) --cflags accplugin)
LDLIBS = $(shell $(PKG_CONFIG) --libs accplugin) -lm

jacobi: jacobi.c
