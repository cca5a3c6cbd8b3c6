# Take a test through building, scanning and running.

# WORDS quoted for the shell.  A newline is written as a pattern would have it.
proc shell_words { words } {
    return [join [lmap word $words {
	string cat ' [string map {' {'\''} \n {\n} \r {\r}} $word] '
    }]]
}

# Write down how TEST runs on DEVICE, for scripts/run-case.
proc write_spec { test device } {
    dict with test {}
    set settings [lmap {variable value} $environment {
	string cat $variable = $value
    }]
    write_text [test_folder $test]/$device.spec [join [list \
	"should_fail=$should_fail" \
	"time_limit=$time_limit" \
	"environment=([shell_words $settings])" \
	"arguments=([expr { [llength $dlopen] ? "./loaded.so" : "" }])" \
	"required=([shell_words $output])" \
	"forbidden=([shell_words $output_not])\n"] \n]
}

# Run the program of TEST on DEVICE, or only list it if a bundle is being made.
# Return what went wrong, or an empty string.
proc run_on_device { test device } {
    global srcdir
    set folder [test_folder $test]
    write_spec $test $device
    if { [setting BUNDLE_LIST] ne "" } {
	exec echo $folder >> [setting BUNDLE_LIST]
	return ""
    }
    catch { exec $srcdir/scripts/run-case $folder $device } problem
    verbose -log [read_text $folder/$device.out] 2
    return [lindex [split $problem \n] 0]
}

# Return true if every compiler that TEST needs is there.
proc has_compilers { test } {
    dict with test {}
    foreach file [list $source {*}$sources {*}$archive {*}$shared_library \
		      {*}$dlopen] {
	if { [driver [language_of $file]] eq "" } {
	    return 0
	}
    }
    return 1
}

# Record one result for building TEST, and one for each device that it runs on.
proc perform_test { test } {
    set name [dict get $test name]
    if { ![claim $name] } {
	return
    }
    if { ![has_compilers $test] } {
	unsupported "$name: no Fortran compiler"
	return
    }
    set problem [check_messages $test [build_test $test]]
    if { $problem ne "" } {
	verdict "$name (build)" $problem
	return
    }
    set problem [check_ptx_patterns $test]
    if { $problem eq "" } {
	set problem [check_ptx_assembles $test]
    }
    verdict "$name (build)" $problem
    foreach device [selected_devices] {
	if { [dict get $test action] eq "run"
	     && $device in [dict get $test devices] } {
	    verdict "$name ($device)" [run_on_device $test $device]
	}
    }
}

# Perform the tests below FOLDER.  ACTION is what they do by default.
proc perform_folder { folder action } {
    foreach source [find_tests $folder] {
	if { [catch { read_test $source $action } test] } {
	    if { [claim $source] } {
		fail "$source: $test"
	    }
	    continue
	}
	perform_test $test
	if { [dict get $test also_cxx] } {
	    dict set test language c++
	    dict append test name " c++"
	    perform_test $test
	}
    }
}
