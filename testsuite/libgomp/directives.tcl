# Interpret the directives of libgomp's OpenACC tests for our devices.

# Options that only steer GCC's own offloading or make it talk.
set gcc_only_options \
    {^(-foffload|-fopt-info|-fdump|--param=openacc|-Wopenacc|-fcompare-debug)}

# Expected output is kept if the test prints it itself.  The rest is the
# wording of libgomp's messages.
set portable_output {CheCKpOInT|STOP|The answer|^w=}

# The effective targets that hold on DEVICE.  The emulator counts as an NVIDIA
# GPU without CUDA's libraries.
proc effective_targets { device } {
    set targets {*-*-* lto weak_undefined __OPTIMIZE__}
    if { $device eq "host" } {
	return [lappend targets openacc_host_selected]
    }
    lappend targets openacc_nvidia_accel_selected offload_target_nvptx
    if { $device eq "nvidia" && [file exists [cuda_root]/include/cuda.h] } {
	lappend targets openacc_cuda openacc_cudart openacc_cublas
    }
    return $targets
}

proc cuda_root { } {
    return [setting CUDA_HOME /usr/local/cuda]
}

# Return true if SELECTOR holds, given the effective TARGETS.
proc selects { selector targets } {
    set first [lindex $selector 0]
    if { $first eq "target" } {
	return [selects [lrange $selector 1 end] $targets]
    }
    if { $first eq "!" } {
	return [expr { ![selects [lrange $selector 1 end] $targets] }]
    }
    if { [llength $selector] > 2 } {
	return [expr [selects $first $targets] [lindex $selector 1] \
		    [selects [lrange $selector 2 end] $targets]]
    }
    if { [llength $selector] == 1 && $first ne [string trim $selector] } {
	return [selects $first $targets]
    }
    return [expr { $first in $targets }]
}

proc has_option { patterns options } {
    foreach pattern $patterns {
	if { [lsearch -glob $options $pattern] >= 0 } {
	    return 1
	}
    }
    return 0
}

# Return true if dg-skip-if with these arguments applies.
proc skips { test targets comment selector {included {*}} {excluded {}} } {
    set options [dict get $test options]
    return [expr { [selects $selector $targets]
		   && [has_option $included $options]
		   && ![has_option $excluded $options] }]
}

# Return TEST changed by one directive.  Directives that scan GCC's messages
# and dumps, or that record its known bugs, are left out.
proc apply_libgomp_directive { test targets line name args } {
    global gcc_only_options portable_output
    lassign $args first second
    set selected 1
    if { [regexp {^dg-(do|.*options|shouldfail|output)$} $name]
	 && $second ne "" && [lindex $second 0] ne "xfail" } {
	set selected [selects $second $targets]
    }
    switch -- $name {
	dg-do {
	    dict set test action [expr { $selected ? $first : "skip" }]
	}
	dg-require-effective-target {
	    if { $first ni $targets } {
		dict set test skipped 1
	    }
	}
	dg-skip-if {
	    if { [skips $test $targets {*}$args] } {
		dict set test skipped 1
	    }
	}
	dg-options - dg-additional-options {
	    if { $selected } {
		dict lappend test options \
		    {*}[lsearch -all -inline -not -regexp $first $gcc_only_options]
	    }
	}
	dg-additional-sources {
	    dict lappend test sources {*}[beside $test $first]
	}
	dg-set-target-env-var { dict lappend test environment $first $second }
	dg-shouldfail {
	    # "XFAILed" records a bug of GCC's.
	    if { $first ne "XFAILed"
		 && ($selected || [string trim $second] eq "this-really-should-fail") } {
		dict set test should_fail 1
	    }
	}
	dg-output {
	    if { $selected && [regexp $portable_output $first] } {
		dict lappend test output $first
	    }
	}
    }
    return $test
}

# Describe the libgomp test in SOURCE as it applies to DEVICE.  ROOT is the top
# of GCC's source.  One program serves both the emulator and the GPU.
proc read_libgomp_test { root source device } {
    set host [expr { $device eq "host" }]
    set kind [expr { $host ? "host" : "nvidia" }]
    set test [new_test libgomp-$kind/[libgomp_name $source] $source run]
    dict set test skipped 0
    dict set test main_first 1
    dict set test time_limit 60
    dict lappend test options {*}[setting LIBGOMP_FLAGS] -w \
	-DACC_DEVICE_TYPE_$kind=1 -DACC_MEM_SHARED=$host \
	-I$root/include -I[file dirname $source] -latomic
    foreach directive [read_directives $source] {
	set test [apply_libgomp_directive $test [effective_targets $device] \
		      {*}$directive]
    }
    if { [has_option {-lcu* -DUSE_CUDA_H} [dict get $test options]]
	 || [regexp {include <cuda} [read_text $source]] } {
	dict lappend test options -I[cuda_root]/include -L[cuda_root]/lib64 \
	    -L[cuda_root]/lib64/stubs -Wl,-rpath,[cuda_root]/lib64
    }
    return $test
}

# SOURCE as excluded.txt names it, such as fortran/abort-1.f90.
proc libgomp_name { source } {
    return [regsub {.*/libgomp\.oacc-} $source ""]
}
