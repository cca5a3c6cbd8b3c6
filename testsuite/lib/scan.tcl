# Check what the compiler printed and the PTX that it wrote.  Each check
# returns a description of the first problem, or an empty string.

set message_labels {
    error {(fatal )?error} warning warning sorry {sorry, unimplemented}
    note note remark {(optimized|missed|note|remark)} bogus {[a-z, ]+}
}

# The line of OUTPUT that best says why a command failed.
proc first_error { output } {
    foreach pattern {{error|sorry|undefined|fatal} {\S}} {
	if { [regexp -line -nocase "^.*(?:$pattern).*$" $output line] } {
	    return [regsub -all {/\S*/} $line ""]
	}
    }
    return ""
}

# Compare the RESULT of building TEST with the messages that it expects.
# Errors and warnings must all be expected; notes and remarks need not be.
proc check_messages { test result } {
    global message_labels
    lassign $result succeeded output
    if { [regexp -line {^.*internal compiler error.*$} $output line] } {
	return [first_error $line]
    }
    set lines [split $output \n]
    set unexpected [lsearch -all -inline -regexp $lines \
			{(?i)(error|warning|sorry, unimplemented):}]
    set must_fail 0
    set missing ""
    foreach message [dict get $test messages] {
	lassign $message kind number text
	set place [expr { $number ? ":${number}(:\\d+)?: " : "" }]
	set labelled [lsearch -all -inline -regexp $lines \
			  "(?i)$place[dict get $message_labels $kind]: "]
	set found [lsearch -all -inline -regexp $labelled $text]
	if { $kind eq "bogus" && [llength $found] } {
	    return "bogus message: [first_error [lindex $found 0]]"
	}
	if { $kind ne "bogus" && ![llength $found] && $missing eq "" } {
	    set missing "no $kind at line $number matches '$text'"
	}
	foreach line $found {
	    set unexpected [lsearch -all -inline -not -exact $unexpected $line]
	}
	set must_fail [expr { $must_fail || $kind in {error sorry} }]
    }
    if { [llength $unexpected] } {
	return [first_error [lindex $unexpected 0]]
    }
    if { $missing ne "" || $succeeded != $must_fail } {
	return $missing
    }
    return [expr { $succeeded ? "compiled despite errors"
		   : [first_error $output] }]
}

proc check_ptx_patterns { test } {
    set file [test_folder $test]/[object_of [dict get $test source]].ptx
    foreach expected [dict get $test ptx] {
	lassign $expected pattern count
	if { ![file exists $file] } {
	    return "no PTX was written"
	}
	set found [regexp -all -line -- $pattern [read_text $file]]
	if { $count eq "" ? $found == 0 : $found != $count } {
	    return "the PTX has $found matches of '$pattern'"
	}
    }
    return ""
}

# The command that assembles the PTX in FILE, for the chip that it names.
# Recent assemblers no longer know sm_70, but take its PTX for a later chip.
proc ptxas_command { file } {
    set arch 75
    regexp {\.target\s+sm_(\d+)} [read_text $file] -> arch
    return [list [setting PTXAS] -c -O1 -arch=sm_[expr { max($arch, 75) }] \
		$file -o /dev/null]
}

proc check_ptx_assembles { test } {
    if { [setting PTXAS] eq "" || ![dict get $test ptxas] } {
	return ""
    }
    set folder [test_folder $test]
    set commands {}
    foreach file [glob -nocomplain -directory $folder *.o.ptx] {
	if { [file size $file] } {
	    lappend commands [ptxas_command $file]
	}
    }
    lassign [cached_commands $folder/ptxas.stamp $commands $commands] ok output
    return [expr { $ok ? "" : [first_error $output] }]
}
