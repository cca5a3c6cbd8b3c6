	.file	"scale.c"
	.text
	.type	accrt_launcher.22, @function
accrt_launcher.22:
	pushq	%r15
	pushq	%r14
	pushq	%r13
	pushq	%r12
	pushq	%rbp
	pushq	%rbx
	subq	$104, %rsp
	movslq	(%rsi), %rbx
	movq	8(%rsi), %r15
	movq	16(%rsi), %r14
	leaq	accrt_bytes.23(%rip), %rsi
	movq	%rdi, (%rsp)
	leaq	24(%rsp), %r13
	call	accrt_job_disjoint@PLT
	testq	%rbx, %rbx
	movl	$1, %edx
	movq	%rbx, %r12
	cmovle	%rdx, %rbx
	leaq	48(%rsp), %rcx
	movl	$256, %edx
	movq	%rcx, 8(%rsp)
	addq	$255, %rbx
	shrq	$8, %rbx
	decq	%rbx
	testl	%eax, %eax
	je	.L2
	movq	(%rsp), %rdi
	xorl	%esi, %esi
	call	accrt_job_capacity@PLT
	movq	(%rsp), %rdi
	leaq	0(,%rax,4), %rsi
	movl	$65536, %eax
	cmpq	%rax, %rsi
	cmovg	%rax, %rsi
	movl	$1, %eax
	testq	%rsi, %rsi
	cmovle	%rax, %rsi
	xorl	%edx, %edx
	leaq	(%rsi,%rbx), %rax
	divq	%rsi
	xorl	%edx, %edx
	addq	%rax, %rbx
	movq	%rax, %rsi
	movq	%rbx, %rax
	divq	%rsi
	movq	%rax, %rbx
	call	accrt_job_counters@PLT
	movq	(%rsp), %rdi
	leaq	255(,%rbx,8), %rdx
	orl	$-1, %esi
	xorb	%dl, %dl
	movq	%rax, %rbp
	call	accrt_job_scratch@PLT
	movl	%r12d, 48(%rsp)
	movq	%r13, %rdx
	xorl	%esi, %esi
	movq	%rax, 72(%rsp)
	movq	8(%rsp), %rcx
	movl	$5, %r8d
	movabsq	$1099511627777, %rax
	movq	%rax, 32(%rsp)
	movabsq	$4294967297, %rax
	movq	%r15, 56(%rsp)
	movq	%r14, 64(%rsp)
	movq	%rbp, 80(%rsp)
	movl	%ebx, 24(%rsp)
	movl	$1, 28(%rsp)
	movq	%rax, 40(%rsp)
	jmp	.L5
.L2:
	movq	(%rsp), %rdi
	movl	$1, %esi
	call	accrt_job_capacity@PLT
	movq	(%rsp), %rdi
	leaq	0(,%rax,4), %rsi
	movl	$65536, %eax
	cmpq	%rax, %rsi
	cmovg	%rax, %rsi
	movl	$1, %eax
	testq	%rsi, %rsi
	cmovle	%rax, %rsi
	xorl	%edx, %edx
	leaq	(%rsi,%rbx), %rax
	divq	%rsi
	xorl	%edx, %edx
	addq	%rax, %rbx
	movq	%rax, %rsi
	movq	%rbx, %rax
	divq	%rsi
	movq	%rax, %rbx
	call	accrt_job_counters@PLT
	movq	(%rsp), %rdi
	leaq	255(,%rbx,8), %rdx
	orl	$-1, %esi
	xorb	%dl, %dl
	movq	%rax, %rbp
	call	accrt_job_scratch@PLT
	movl	%r12d, 48(%rsp)
	movq	8(%rsp), %rcx
	movl	$5, %r8d
	movq	%rax, 72(%rsp)
	movq	%r13, %rdx
	movl	$1, %esi
	movabsq	$1099511627777, %rax
	movq	%rax, 32(%rsp)
	movabsq	$4294967297, %rax
	movq	%r15, 56(%rsp)
	movq	%r14, 64(%rsp)
	movq	%rbp, 80(%rsp)
	movl	%ebx, 24(%rsp)
	movl	$1, 28(%rsp)
	movq	%rax, 40(%rsp)
.L5:
	movq	(%rsp), %rdi
	call	accrt_launch@PLT
	addq	$104, %rsp
	popq	%rbx
	popq	%rbp
	popq	%r12
	popq	%r13
	popq	%r14
	popq	%r15
	ret
	.size	accrt_launcher.22, .-accrt_launcher.22
	.globl	scale
	.type	scale, @function
scale:
	movq	factor@GOTPCREL(%rip), %rax
	imull	(%rax), %edi
	movl	%edi, %eax
	ret
	.size	scale, .-scale
	.type	scale_and_sum.acc_region.0, @function
scale_and_sum.acc_region.0:
	pushq	%r14
	pushq	%r13
	xorl	%r13d, %r13d
	pushq	%r12
	pushq	%rbp
	pushq	%rbx
	movslq	(%rdi), %rbx
	movq	8(%rdi), %r14
	movq	16(%rdi), %r12
	movq	%rbx, %rdi
	call	accrt_gangs_first@PLT
	movq	%rbx, %rdi
	movq	%rax, %rbp
	call	accrt_gangs_end@PLT
	cmpq	%rax, %rbp
	jge	.L9
	movslq	%ebp, %rbx
	movq	%rbx, %rdx
	subq	%rbp, %rdx
	leaq	(%rdx,%rax), %rbp
.L10:
	movl	(%r14,%rbx,4), %edi
	call	scale@PLT
	movl	%eax, (%r14,%rbx,4)
	cltq
	incq	%rbx
	addq	%rax, %r13
	cmpq	%rbp, %rbx
	jne	.L10
.L9:
	call	accrt_gangs_lock@PLT
	addq	%r13, (%r12)
	popq	%rbx
	popq	%rbp
	popq	%r12
	popq	%r13
	popq	%r14
	jmp	accrt_gangs_unlock@PLT
	.size	scale_and_sum.acc_region.0, .-scale_and_sum.acc_region.0
	.globl	scale_and_sum
	.type	scale_and_sum, @function
scale_and_sum:
	pushq	%r15
	movl	$-2, %edx
	pushq	%r14
	leaq	accrt_directive.4(%rip), %r14
	pushq	%r13
	pushq	%r12
	pushq	%rbp
	movslq	%esi, %rbp
	xorl	%esi, %esi
	pushq	%rbx
	movq	%rbp, %r13
	movq	%rdi, %rbx
	salq	$2, %rbp
	subq	$168, %rsp
	leaq	80(%rsp), %r12
	movq	%rsi, 8(%rsp)
	leaq	40(%rsp), %r15
	movq	%rdi, 80(%rsp)
	movq	%r12, %rsi
	movq	%rdi, 96(%rsp)
	leaq	accrt_directive.2(%rip), %rdi
	movq	%rbp, 88(%rsp)
	call	accrt_enter_data@PLT
	movl	$-2, %edx
	movq	%r15, %rsi
	movq	%r14, %rdi
	movq	%rbx, 40(%rsp)
	movq	%rbp, 48(%rsp)
	movq	%rbx, 56(%rsp)
	call	accrt_data_begin@PLT
	leaq	8(%rsp), %rax
	movl	%r13d, 16(%rsp)
	movq	%rbx, %rdx
	movq	%rbx, 24(%rsp)
	movq	%rax, 32(%rsp)
	cmpq	%rbx, 56(%rsp)
	jne	.L15
	movq	40(%rsp), %rdx
.L15:
	movq	%rdx, 80(%rsp)
	xorl	%ecx, %ecx
	xorl	%edx, %edx
	movl	$1, %r9d
	movl	$1, %r8d
	movq	%rdx, 88(%rsp)
	movq	%r12, %rsi
	leaq	accrt_region.5(%rip), %rdx
	movq	%rcx, 136(%rsp)
	leaq	accrt_directive.7(%rip), %rdi
	leaq	16(%rsp), %rcx
	movq	%rax, 120(%rsp)
	movq	%rbx, 96(%rsp)
	movq	$8, 128(%rsp)
	call	accrt_compute@PLT
	movq	%r12, %rcx
	movl	$1, %edx
	movl	$-2, %esi
	leaq	accrt_directive.8(%rip), %rdi
	movl	$1, 80(%rsp)
	call	accrt_wait@PLT
	movq	%r15, %rsi
	movq	%r14, %rdi
	movl	$-2, %edx
	call	accrt_data_end@PLT
	movq	%r12, %rsi
	movl	$-2, %edx
	leaq	accrt_directive.10(%rip), %rdi
	movq	%rbx, 80(%rsp)
	movq	%rbp, 88(%rsp)
	movq	%rbx, 96(%rsp)
	call	accrt_exit_data@PLT
	movq	8(%rsp), %rax
	addq	$168, %rsp
	popq	%rbx
	popq	%rbp
	popq	%r12
	popq	%r13
	popq	%r14
	popq	%r15
	ret
	.size	scale_and_sum, .-scale_and_sum
	.section	.text.startup,"ax",@progbits
	.type	_sub_I_00100_0, @function
_sub_I_00100_0:
	leaq	accrt_unit.21(%rip), %rdi
	jmp	accrt_register@PLT
	.size	_sub_I_00100_0, .-_sub_I_00100_0
	.section	.init_array.00100,"aw"
	.align 8
	.quad	_sub_I_00100_0
	.section	.text.exit,"ax",@progbits
	.type	_sub_D_00100_1, @function
_sub_D_00100_1:
	leaq	accrt_unit.21(%rip), %rdi
	jmp	accrt_unregister@PLT
	.size	_sub_D_00100_1, .-_sub_D_00100_1
	.section	.fini_array.00100,"aw"
	.align 8
	.quad	_sub_D_00100_1
	.section	.rodata
	.align 8
	.type	accrt_bytes.30, @object
	.size	accrt_bytes.30, 4
accrt_bytes.30:
	.zero	4
	.align 8
	.type	accrt_bytes.23, @object
	.size	accrt_bytes.23, 4
accrt_bytes.23:
	.string	"-ww"
	.section	.rodata.str1.1,"aMS",@progbits,1
.LC0:
	.string	"scale.c"
.LC1:
	.string	"accrt_addresses_5347a1aa"
	.section	.data.rel.local,"aw"
	.align 32
	.type	accrt_unit.21, @object
	.size	accrt_unit.21, 128
accrt_unit.21:
	.quad	8589934593
	.quad	4294967297
	.quad	0
	.quad	.LC0
	.quad	accrt_bytes.17
	.quad	24964
	.quad	0
	.quad	0
	.quad	0
	.quad	0
	.quad	accrt_kernels.18
	.quad	.LC1
	.quad	accrt_variables.19
	.quad	accrt_symbols.20
	.quad	0
	.quad	0
	.section	.rodata.str1.1
.LC2:
	.string	"scale"
	.section	.data.rel.local
	.align 16
	.type	accrt_symbols.20, @object
	.size	accrt_symbols.20, 24
accrt_symbols.20:
	.quad	.LC2
	.quad	.LC2
	.quad	0
	.section	.rodata.str1.1
.LC3:
	.string	"factor"
	.section	.data.rel,"aw"
	.align 32
	.type	accrt_variables.19, @object
	.size	accrt_variables.19, 32
accrt_variables.19:
	.quad	.LC3
	.quad	factor
	.quad	4
	.quad	10
	.section	.rodata.str1.1
.LC4:
	.string	"scale_and_sum_acc_region_0_5347a1aa_0"
.LC5:
	.string	"scale_and_sum_acc_region_0_5347a1aa_1"
	.section	.data.rel.local
	.align 16
	.type	accrt_kernels.18, @object
	.size	accrt_kernels.18, 16
accrt_kernels.18:
	.quad	.LC4
	.quad	.LC5
	.section	.rodata
	.align 8
	.type	accrt_bytes.17, @object
	.size	accrt_bytes.17, 24964
accrt_bytes.17:
	.ascii	"//\n// Generated by LLVM NVPTX Back-End\n//\n\n.version 6.3\n"
	.ascii	".target sm_70\n.address_size 64\n\n\t// .globl\tscale\n.visi"
	.ascii	"ble .global .align 8 .b8 accrt_addresses_5347a1aa[8];\n// ac"
	.ascii	"cplugin$shared has been demoted\n// accplugin$shared1 has be"
	.ascii	"en demoted\n\n.visible .func  (.param .b32 func_retval0) sca"
	.ascii	"le(\n\t.param .b32 scale_param_0\n)\n{\n\t.reg .b32 \t%r<4>;"
	.ascii	"\n\t.reg .b64 \t%rd<2>;\n\n\tld.param.u32 \t%r1, [scale_para"
	.ascii	"m_0];\n\tld.global.nc.u64 \t%rd1, [accrt_addresses_5347a1aa]"
	.ascii	";\n\tld.global.u32 \t%r2, [%rd1];\n\tmul.lo.s32 \t%r3, %r2, "
	.ascii	"%r1;\n\tst.param.b32 \t[func_retval0+0], %r3;\n\tret;\n\n}\n"
	.ascii	"\t// .globl\tscale_and_sum_acc_region_0_5347a1aa_0\n.visible"
	.ascii	" .entry scale_and_sum_acc_region_0_5347a1aa_0(\n\t.param .u6"
	.ascii	"4 scale_and_sum_acc_region_0_5347a1aa_0_param_0,\n\t.param ."
	.ascii	"u64 scale_and_sum_acc_region_0_5347a1aa_0_param_1,\n\t.param"
	.ascii	" .u64 scale_and_sum_acc_region_0_5347a1aa_0_param_2,\n\t.par"
	.ascii	"am .u64 scale_and_sum_acc_region_0_5347a1aa_0_param_3,\n\t.p"
	.ascii	"aram .u64 scale_and_sum_acc_region_0_5347a1aa_0_param_4\n)\n"
	.ascii	".maxntid 256, 1, 1\n{\n\t.reg .pred \t%p<24>;\n\t.reg .b16 \t"
	.ascii	"%rs<4>;\n\t.reg .b32 \t%r<150>;\n\t.reg .b64 \t%rd<190>;\n\t"
	.ascii	"// demoted variable\n\t.shared .align 16 .b8 accplugin$share"
	.ascii	"d[1024];\n\tld.param.s32 \t%rd42, [scale_and_sum_acc_region_"
	.ascii	"0_5347a1aa_0_param_0];\n\tmov.u32 \t%r1, %ctaid.x;\n\tmul.wi"
	.ascii	"de.u32 \t%rd43, %r1, 256;\n\tmov.u32 \t%r2, %tid.x;\n\tcvt.u"
	.ascii	"64.u32 \t%rd1, %r2;\n\tor.b64  \t%rd2, %rd43, %rd1;\n\tmov.u"
	.ascii	"32 \t%r3, %nctaid.x;\n\tmul.wide.u32 \t%rd3, %r3, 256;\n\tcv"
	.ascii	"t.u32.u64 \t%r4, %rd3;\n\tmax.s64 \t%rd44, %rd42, 0;\n\tnot."
	.ascii	"b64 \t%rd45, %rd2;\n\tadd.s64 \t%rd46, %rd3, %rd45;\n\tadd.s"
	.ascii	"64 \t%rd4, %rd46, %rd44;\n\tor.b64  \t%rd47, %rd4, %rd3;\n\t"
	.ascii	"and.b64  \t%rd48, %rd47, -4294967296;\n\tsetp.ne.s64 \t%p2, "
	.ascii	"%rd48, 0;\n\t@%p2 bra \t$L__BB1_2;\n\tbra.uni \t$L__BB1_1;\n"
	.ascii	"$L__BB1_2:\n\tdiv.u64 \t%rd176, %rd4, %rd3;\n\tbra.uni \t$L_"
	.ascii	"_BB1_3;\n$L__BB1_1:\n\tcvt.u32.u64 \t%r41, %rd4;\n\tdiv.u32 "
	.ascii	"\t%r42, %r41, %r4;\n\tcvt.u64.u32 \t%rd176, %r42;\n$L__BB1_3"
	.ascii	":\n\tsetp.lt.s64 \t%p3, %rd176, 1;\n\tmov.u64 \t%rd182, 0;\n"
	.ascii	"\t@%p3 bra \t$L__BB1_10;\n\tld.param.u64 \t%rd38, [scale_and"
	.ascii	"_sum_acc_region_0_5347a1aa_0_param_1];\n\tcvt.u32.u64 \t%r5,"
	.ascii	" %r"
	.ascii	"d176;\n\tcvt.u32.u64 \t%r144, %rd2;\n\tld.global.nc.u64 \t%r"
	.ascii	"d8, [accrt_addresses_5347a1aa];\n\tadd.s32 \t%r43, %r5, -1;\n"
	.ascii	"\tand.b32  \t%r145, %r5, 3;\n\tsetp.lt.u32 \t%p4, %r43, 3;\n"
	.ascii	"\tmov.u64 \t%rd182, 0;\n\t@%p4 bra \t$L__BB1_7;\n\tand.b32  "
	.ascii	"\t%r142, %r5, -4;\n\tmul.lo.s32 \t%r9, %r3, 768;\n\tshl.b32 "
	.ascii	"\t%r10, %r3, 9;\n\tmov.u64 \t%rd182, 0;\n$L__BB1_6:\n\t.prag"
	.ascii	"ma \"nounroll\";\n\tmul.wide.s32 \t%rd53, %r144, 4;\n\tadd.s"
	.ascii	"64 \t%rd54, %rd38, %rd53;\n\tld.global.u32 \t%r44, [%rd54];\n"
	.ascii	"\tld.global.u32 \t%r45, [%rd8];\n\tmul.lo.s32 \t%r46, %r45, "
	.ascii	"%r44;\n\tst.global.u32 \t[%rd54], %r46;\n\tcvt.s64.s32 \t%rd"
	.ascii	"55, %r46;\n\tadd.s64 \t%rd56, %rd182, %rd55;\n\tadd.s32 \t%r"
	.ascii	"47, %r144, %r4;\n\tmul.wide.s32 \t%rd57, %r47, 4;\n\tadd.s64"
	.ascii	" \t%rd58, %rd38, %rd57;\n\tld.global.u32 \t%r48, [%rd58];\n\t"
	.ascii	"ld.global.u32 \t%r49, [%rd8];\n\tmul.lo.s32 \t%r50, %r49, %r"
	.ascii	"48;\n\tst.global.u32 \t[%rd58], %r50;\n\tcvt.s64.s32 \t%rd59"
	.ascii	", %r50;\n\tadd.s64 \t%rd60, %rd56, %rd59;\n\tadd.s32 \t%r51,"
	.ascii	" %r47, %r4;\n\tadd.s32 \t%r52, %r10, %r144;\n\tmul.wide.s32 "
	.ascii	"\t%rd61, %r52, 4;\n\tadd.s64 \t%rd62, %rd38, %rd61;\n\tld.gl"
	.ascii	"obal.u32 \t%r53, [%rd62];\n\tld.global.u32 \t%r54, [%rd8];\n"
	.ascii	"\tmul.lo.s32 \t%r55, %r54, %r53;\n\tst.global.u32 \t[%rd62],"
	.ascii	" %r55;\n\tcvt.s64.s32 \t%rd63, %r55;\n\tadd.s64 \t%rd64, %rd"
	.ascii	"60, %rd63;\n\tadd.s32 \t%r56, %r51, %r4;\n\tadd.s32 \t%r57, "
	.ascii	"%r9, %r144;\n\tmul.wide.s32 \t%rd65, %r57, 4;\n\tadd.s64 \t%"
	.ascii	"rd66, %rd38, %rd65;\n\tld.global.u32 \t%r58, [%rd66];\n\tld."
	.ascii	"global.u32 \t%r59, [%rd8];\n\tmul.lo.s32 \t%r60, %r59, %r58;"
	.ascii	"\n\tst.global.u32 \t[%rd66], %r60;\n\tcvt.s64.s32 \t%rd67, %"
	.ascii	"r60;\n\tadd.s64 \t%rd182, %rd64, %rd67;\n\tadd.s32 \t%r144, "
	.ascii	"%r56, %r4;\n\tadd.s32 \t%r142, %r142, -4;\n\tsetp.ne.s32 \t%"
	.ascii	"p5, %r142, 0;\n\t@%p5 bra \t$L__BB1_6;\n$L__BB1_7:\n\tsetp.e"
	.ascii	"q.s32 \t%p6, %r145, 0;\n\t@%p6 bra \t$L__BB1_10;\n\tmul.wide"
	.ascii	".s32 \t%rd68, %r144, 4;\n\tadd.s64 \t%rd180, %rd38, %rd68;\n"
	.ascii	"\tmul.wide.s32 \t%rd14, %r4, 4;\n$L__BB1_9:\n\t.pragma \"nou"
	.ascii	"nroll\";\n\tld.global.u32 \t%r61, [%rd180];\n\tld.global.u32"
	.ascii	" \t%r62, [%rd8];\n\tmul.lo.s32 \t%r63, %r62, %r61;\n\tst.glo"
	.ascii	"bal.u32 \t[%rd180], %r63;\n\tcvt.s64.s32 \t%rd69, %r63;\n\ta"
	.ascii	"dd.s64 \t%rd182, %rd182, %rd69;\n\tadd.s64 \t%rd180, %rd180,"
	.ascii	" %rd14;\n\tadd.s32 \t%r145, %r145, -1;\n\tset"
	.ascii	"p.ne.s32 \t%p7, %r145, 0;\n\t@%p7 bra \t$L__BB1_9;\n$L__BB1_"
	.ascii	"10:\n\tand.b32  \t%r18, %r2, 31;\n\txor.b32  \t%r19, %r18, 1"
	.ascii	"6;\n\tcvt.u32.u64 \t%r64, %rd182;\n\tshfl.sync.idx.b32\t%r65"
	.ascii	", %r64, %r19, 31, -1;\n\tcvt.u64.u32 \t%rd70, %r65;\n\t{ .re"
	.ascii	"g .b32 tmp; mov.b64 {tmp, %r66}, %rd182; }\n\tshfl.sync.idx."
	.ascii	"b32\t%r67, %r66, %r19, 31, -1;\n\tcvt.u64.u32 \t%rd71, %r67;"
	.ascii	"\n\tshl.b64 \t%rd72, %rd71, 32;\n\tadd.s64 \t%rd73, %rd182, "
	.ascii	"%rd70;\n\tadd.s64 \t%rd74, %rd73, %rd72;\n\txor.b32  \t%r20,"
	.ascii	" %r18, 8;\n\tcvt.u32.u64 \t%r68, %rd73;\n\tshfl.sync.idx.b32"
	.ascii	"\t%r69, %r68, %r20, 31, -1;\n\tcvt.u64.u32 \t%rd75, %r69;\n\t"
	.ascii	"{ .reg .b32 tmp; mov.b64 {tmp, %r70}, %rd74; }\n\tshfl.sync."
	.ascii	"idx.b32\t%r71, %r70, %r20, 31, -1;\n\tcvt.u64.u32 \t%rd76, %"
	.ascii	"r71;\n\tshl.b64 \t%rd77, %rd76, 32;\n\tor.b64  \t%rd78, %rd7"
	.ascii	"7, %rd75;\n\tadd.s64 \t%rd79, %rd78, %rd74;\n\txor.b32  \t%r"
	.ascii	"21, %r18, 4;\n\tcvt.u32.u64 \t%r72, %rd79;\n\tshfl.sync.idx."
	.ascii	"b32\t%r73, %r72, %r21, 31, -1;\n\tcvt.u64.u32 \t%rd80, %r73;"
	.ascii	"\n\t{ .reg .b32 tmp; mov.b64 {tmp, %r74}, %rd79; }\n\tshfl.s"
	.ascii	"ync.idx.b32\t%r75, %r74, %r21, 31, -1;\n\tcvt.u64.u32 \t%rd8"
	.ascii	"1, %r75;\n\tshl.b64 \t%rd82, %rd81, 32;\n\tor.b64  \t%rd83, "
	.ascii	"%rd82, %rd80;\n\tadd.s64 \t%rd84, %rd83, %rd79;\n\txor.b32  "
	.ascii	"\t%r22, %r18, 2;\n\tcvt.u32.u64 \t%r76, %rd84;\n\tshfl.sync."
	.ascii	"idx.b32\t%r77, %r76, %r22, 31, -1;\n\tcvt.u64.u32 \t%rd85, %"
	.ascii	"r77;\n\t{ .reg .b32 tmp; mov.b64 {tmp, %r78}, %rd84; }\n\tsh"
	.ascii	"fl.sync.idx.b32\t%r79, %r78, %r22, 31, -1;\n\tcvt.u64.u32 \t"
	.ascii	"%rd86, %r79;\n\tshl.b64 \t%rd87, %rd86, 32;\n\tor.b64  \t%rd"
	.ascii	"88, %rd87, %rd85;\n\tadd.s64 \t%rd20, %rd88, %rd84;\n\txor.b"
	.ascii	"32  \t%r23, %r18, 1;\n\tcvt.u32.u64 \t%r80, %rd20;\n\tshfl.s"
	.ascii	"ync.idx.b32\t%r24, %r80, %r23, 31, -1;\n\t{ .reg .b32 tmp; m"
	.ascii	"ov.b64 {tmp, %r81}, %rd20; }\n\tshfl.sync.idx.b32\t%r25, %r8"
	.ascii	"1, %r23, 31, -1;\n\tsetp.ne.s32 \t%p8, %r18, 0;\n\tmov.u64 \t"
	.ascii	"%rd175, accplugin$shared;\n\t@%p8 bra \t$L__BB1_12;\n\tcvt.u"
	.ascii	"64.u32 \t%rd89, %r25;\n\tshl.b64 \t%rd90, %rd89, 32;\n\tcvt."
	.ascii	"u64.u32 \t%rd91, %r24;\n\tor.b64  \t%rd92, %rd90, %rd91;\n\t"
	.ascii	"add.s64 \t%rd93, %rd92, %rd20;\n\tshr.u32 \t%r82, %r2, 5;\n\t"
	.ascii	"mul.wide.u32 \t%rd94, %r82, 16;\n\tadd.s64 \t%rd96, %rd175, "
	.ascii	"%rd94;\n\tst.shared.u64 \t[%rd96], %rd93;\n$L__BB1_12:\n\tld"
	.ascii	".param.u64 \t%r"
	.ascii	"d40, [scale_and_sum_acc_region_0_5347a1aa_0_param_3];\n\tbar"
	.ascii	".sync \t0;\n\tand.b32  \t%r83, %r2, 7;\n\tmul.wide.u32 \t%rd"
	.ascii	"97, %r83, 16;\n\tadd.s64 \t%rd21, %rd175, %rd97;\n\tld.share"
	.ascii	"d.u64 \t%rd99, [%rd21];\n\tbar.sync \t0;\n\tcvt.u32.u64 \t%r"
	.ascii	"84, %rd99;\n\tshfl.sync.idx.b32\t%r85, %r84, %r21, 31, -1;\n"
	.ascii	"\tcvt.u64.u32 \t%rd100, %r85;\n\t{ .reg .b32 tmp; mov.b64 {t"
	.ascii	"mp, %r86}, %rd99; }\n\tshfl.sync.idx.b32\t%r87, %r86, %r21, "
	.ascii	"31, -1;\n\tcvt.u64.u32 \t%rd101, %r87;\n\tshl.b64 \t%rd102, "
	.ascii	"%rd101, 32;\n\tadd.s64 \t%rd103, %rd99, %rd100;\n\tadd.s64 \t"
	.ascii	"%rd104, %rd103, %rd102;\n\tcvt.u32.u64 \t%r88, %rd103;\n\tsh"
	.ascii	"fl.sync.idx.b32\t%r89, %r88, %r22, 31, -1;\n\tcvt.u64.u32 \t"
	.ascii	"%rd105, %r89;\n\t{ .reg .b32 tmp; mov.b64 {tmp, %r90}, %rd10"
	.ascii	"4; }\n\tshfl.sync.idx.b32\t%r91, %r90, %r22, 31, -1;\n\tcvt."
	.ascii	"u64.u32 \t%rd106, %r91;\n\tshl.b64 \t%rd107, %rd106, 32;\n\t"
	.ascii	"or.b64  \t%rd108, %rd107, %rd105;\n\tadd.s64 \t%rd22, %rd108"
	.ascii	", %rd104;\n\tcvt.u32.u64 \t%r92, %rd22;\n\tshfl.sync.idx.b32"
	.ascii	"\t%r26, %r92, %r23, 31, -1;\n\t{ .reg .b32 tmp; mov.b64 {tmp"
	.ascii	", %r93}, %rd22; }\n\tshfl.sync.idx.b32\t%r27, %r93, %r23, 31"
	.ascii	", -1;\n\tbar.sync \t0;\n\tsetp.ne.s32 \t%p10, %r2, 0;\n\tmov"
	.ascii	".pred \t%p23, 0;\n\t@%p10 bra \t$L__BB1_14;\n\tld.param.u64 "
	.ascii	"\t%rd41, [scale_and_sum_acc_region_0_5347a1aa_0_param_4];\n\t"
	.ascii	"cvt.u64.u32 \t%rd109, %r27;\n\tshl.b64 \t%rd110, %rd109, 32;"
	.ascii	"\n\tcvt.u64.u32 \t%rd111, %r26;\n\tor.b64  \t%rd112, %rd110,"
	.ascii	" %rd111;\n\tadd.s64 \t%rd113, %rd112, %rd22;\n\tmov.u32 \t%r"
	.ascii	"94, %ctaid.z;\n\tmov.u32 \t%r95, %nctaid.y;\n\tmov.u32 \t%r9"
	.ascii	"6, %ctaid.y;\n\tmad.lo.s32 \t%r97, %r94, %r95, %r96;\n\tmad."
	.ascii	"lo.s32 \t%r98, %r97, %r3, %r1;\n\tmul.wide.u32 \t%rd114, %r9"
	.ascii	"8, 8;\n\tadd.s64 \t%rd115, %rd40, %rd114;\n\tst.global.u64 \t"
	.ascii	"[%rd115], %rd113;\n\tmembar.gl;\n\tatom.global.add.u32 \t%r9"
	.ascii	"9, [%rd41], 1;\n\tmul.lo.s32 \t%r100, %r3, %r95;\n\tmov.u32 "
	.ascii	"\t%r101, %nctaid.z;\n\tmad.lo.s32 \t%r102, %r100, %r101, -1;"
	.ascii	"\n\tsetp.eq.s32 \t%p12, %r99, %r102;\n\t@%p12 bra \t$L__BB1_"
	.ascii	"29;\n\tbra.uni \t$L__BB1_14;\n$L__BB1_29:\n\tmembar.gl;\n\tm"
	.ascii	"ov.b32 \t%r103, 0;\n\tst.global.u32 \t[%rd41], %r103;\n\tmov"
	.ascii	".pred \t%p23, -1;\n$L__BB1_14:\n\tsetp.eq.s32 \t%p14, %r2, 0"
	.ascii	";\n\t@%p14 bra \t$L__BB1_15;\n\tbra.uni \t$L__BB1_16;\n$L__B"
	.ascii	"B1_15:\n\tselp.u16 \t"
	.ascii	"%rs1, 1, 0, %p23;\n\tst.shared.u8 \t[accplugin$shared], %rs1"
	.ascii	";\n$L__BB1_16:\n\tbar.sync \t0;\n\tld.shared.u8 \t%rs2, [acc"
	.ascii	"plugin$shared];\n\tand.b16  \t%rs3, %rs2, 1;\n\tsetp.eq.b16 "
	.ascii	"\t%p15, %rs3, 1;\n\tbar.sync \t0;\n\t@!%p15 bra \t$L__BB1_28"
	.ascii	";\n\tbra.uni \t$L__BB1_17;\n$L__BB1_17:\n\tbar.sync \t0;\n\t"
	.ascii	"mov.u32 \t%r104, %nctaid.y;\n\tmul.lo.s32 \t%r105, %r3, %r10"
	.ascii	"4;\n\tmov.u32 \t%r106, %nctaid.z;\n\tmul.lo.s32 \t%r107, %r1"
	.ascii	"05, %r106;\n\tsub.s32 \t%r108, %r107, %r2;\n\tadd.s32 \t%r10"
	.ascii	"9, %r108, 255;\n\tsetp.lt.u32 \t%p16, %r109, 256;\n\tmov.u64"
	.ascii	" \t%rd189, 0;\n\t@%p16 bra \t$L__BB1_24;\n\tshr.u32 \t%r28, "
	.ascii	"%r109, 8;\n\tadd.s32 \t%r110, %r28, -1;\n\tand.b32  \t%r149,"
	.ascii	" %r28, 3;\n\tsetp.lt.u32 \t%p17, %r110, 3;\n\tmov.u64 \t%rd1"
	.ascii	"89, 0;\n\tmov.u32 \t%r148, %r2;\n\t@%p17 bra \t$L__BB1_21;\n"
	.ascii	"\tand.b32  \t%r146, %r28, 16777212;\n\tshl.b64 \t%rd120, %rd"
	.ascii	"1, 3;\n\tadd.s64 \t%rd121, %rd120, %rd40;\n\tadd.s64 \t%rd18"
	.ascii	"3, %rd121, 4096;\n\tmov.u64 \t%rd189, 0;\n\tmov.u32 \t%r148,"
	.ascii	" %r2;\n$L__BB1_20:\n\t.pragma \"nounroll\";\n\tld.global.u64"
	.ascii	" \t%rd122, [%rd183+-4096];\n\tadd.s64 \t%rd123, %rd122, %rd1"
	.ascii	"89;\n\tld.global.u64 \t%rd124, [%rd183+-2048];\n\tadd.s64 \t"
	.ascii	"%rd125, %rd124, %rd123;\n\tld.global.u64 \t%rd126, [%rd183];"
	.ascii	"\n\tadd.s64 \t%rd127, %rd126, %rd125;\n\tld.global.u64 \t%rd"
	.ascii	"128, [%rd183+2048];\n\tadd.s64 \t%rd189, %rd128, %rd127;\n\t"
	.ascii	"add.s32 \t%r148, %r148, 1024;\n\tadd.s64 \t%rd183, %rd183, 8"
	.ascii	"192;\n\tadd.s32 \t%r146, %r146, -4;\n\tsetp.ne.s32 \t%p18, %"
	.ascii	"r146, 0;\n\t@%p18 bra \t$L__BB1_20;\n$L__BB1_21:\n\tsetp.eq."
	.ascii	"s32 \t%p19, %r149, 0;\n\t@%p19 bra \t$L__BB1_24;\n\tmul.wide"
	.ascii	".u32 \t%rd129, %r148, 8;\n\tadd.s64 \t%rd187, %rd40, %rd129;"
	.ascii	"\n$L__BB1_23:\n\t.pragma \"nounroll\";\n\tld.global.u64 \t%r"
	.ascii	"d130, [%rd187];\n\tadd.s64 \t%rd189, %rd130, %rd189;\n\tadd."
	.ascii	"s64 \t%rd187, %rd187, 2048;\n\tadd.s32 \t%r149, %r149, -1;\n"
	.ascii	"\tsetp.ne.s32 \t%p20, %r149, 0;\n\t@%p20 bra \t$L__BB1_23;\n"
	.ascii	"$L__BB1_24:\n\tcvt.u32.u64 \t%r111, %rd189;\n\tshfl.sync.idx"
	.ascii	".b32\t%r112, %r111, %r19, 31, -1;\n\tcvt.u64.u32 \t%rd131, %"
	.ascii	"r112;\n\t{ .reg .b32 tmp; mov.b64 {tmp, %r113}, %rd189; }\n\t"
	.ascii	"shfl.sync.idx.b32\t%r114, %r113, %r19, 31, -1;\n\tcvt.u64.u3"
	.ascii	"2 \t%rd132, %r114;\n\tshl.b64 \t%rd133, %rd132, 32;\n\tadd.s"
	.ascii	"64 \t%rd134, %rd189, %rd131;\n\tadd.s64 "
	.ascii	"\t%rd135, %rd134, %rd133;\n\tcvt.u32.u64 \t%r115, %rd134;\n\t"
	.ascii	"shfl.sync.idx.b32\t%r116, %r115, %r20, 31, -1;\n\tcvt.u64.u3"
	.ascii	"2 \t%rd136, %r116;\n\t{ .reg .b32 tmp; mov.b64 {tmp, %r117},"
	.ascii	" %rd135; }\n\tshfl.sync.idx.b32\t%r118, %r117, %r20, 31, -1;"
	.ascii	"\n\tcvt.u64.u32 \t%rd137, %r118;\n\tshl.b64 \t%rd138, %rd137"
	.ascii	", 32;\n\tor.b64  \t%rd139, %rd138, %rd136;\n\tadd.s64 \t%rd1"
	.ascii	"40, %rd139, %rd135;\n\tcvt.u32.u64 \t%r119, %rd140;\n\tshfl."
	.ascii	"sync.idx.b32\t%r120, %r119, %r21, 31, -1;\n\tcvt.u64.u32 \t%"
	.ascii	"rd141, %r120;\n\t{ .reg .b32 tmp; mov.b64 {tmp, %r121}, %rd1"
	.ascii	"40; }\n\tshfl.sync.idx.b32\t%r122, %r121, %r21, 31, -1;\n\tc"
	.ascii	"vt.u64.u32 \t%rd142, %r122;\n\tshl.b64 \t%rd143, %rd142, 32;"
	.ascii	"\n\tor.b64  \t%rd144, %rd143, %rd141;\n\tadd.s64 \t%rd145, %"
	.ascii	"rd144, %rd140;\n\tcvt.u32.u64 \t%r123, %rd145;\n\tshfl.sync."
	.ascii	"idx.b32\t%r124, %r123, %r22, 31, -1;\n\tcvt.u64.u32 \t%rd146"
	.ascii	", %r124;\n\t{ .reg .b32 tmp; mov.b64 {tmp, %r125}, %rd145; }"
	.ascii	"\n\tshfl.sync.idx.b32\t%r126, %r125, %r22, 31, -1;\n\tcvt.u6"
	.ascii	"4.u32 \t%rd147, %r126;\n\tshl.b64 \t%rd148, %rd147, 32;\n\to"
	.ascii	"r.b64  \t%rd149, %rd148, %rd146;\n\tadd.s64 \t%rd36, %rd149,"
	.ascii	" %rd145;\n\tcvt.u32.u64 \t%r127, %rd36;\n\tshfl.sync.idx.b32"
	.ascii	"\t%r38, %r127, %r23, 31, -1;\n\t{ .reg .b32 tmp; mov.b64 {tm"
	.ascii	"p, %r128}, %rd36; }\n\tshfl.sync.idx.b32\t%r39, %r128, %r23,"
	.ascii	" 31, -1;\n\t@%p8 bra \t$L__BB1_26;\n\tcvt.u64.u32 \t%rd150, "
	.ascii	"%r39;\n\tshl.b64 \t%rd151, %rd150, 32;\n\tcvt.u64.u32 \t%rd1"
	.ascii	"52, %r38;\n\tor.b64  \t%rd153, %rd151, %rd152;\n\tadd.s64 \t"
	.ascii	"%rd154, %rd153, %rd36;\n\tshr.u32 \t%r129, %r2, 5;\n\tmul.wi"
	.ascii	"de.u32 \t%rd155, %r129, 16;\n\tadd.s64 \t%rd157, %rd175, %rd"
	.ascii	"155;\n\tst.shared.u64 \t[%rd157], %rd154;\n$L__BB1_26:\n\tba"
	.ascii	"r.sync \t0;\n\tld.shared.u64 \t%rd158, [%rd21];\n\tbar.sync "
	.ascii	"\t0;\n\tcvt.u32.u64 \t%r130, %rd158;\n\tshfl.sync.idx.b32\t%"
	.ascii	"r131, %r130, %r21, 31, -1;\n\tcvt.u64.u32 \t%rd159, %r131;\n"
	.ascii	"\t{ .reg .b32 tmp; mov.b64 {tmp, %r132}, %rd158; }\n\tshfl.s"
	.ascii	"ync.idx.b32\t%r133, %r132, %r21, 31, -1;\n\tcvt.u64.u32 \t%r"
	.ascii	"d160, %r133;\n\tshl.b64 \t%rd161, %rd160, 32;\n\tadd.s64 \t%"
	.ascii	"rd162, %rd158, %rd159;\n\tadd.s64 \t%rd163, %rd162, %rd161;\n"
	.ascii	"\tcvt.u32.u64 \t%r134, %rd162;\n\tshfl.sync.idx.b32\t%r135, "
	.ascii	"%r134, %r22, 31, -1;\n\tcvt.u64.u32 \t%rd164, %r135;\n\t{ .r"
	.ascii	"eg .b"
	.ascii	"32 tmp; mov.b64 {tmp, %r136}, %rd163; }\n\tshfl.sync.idx.b32"
	.ascii	"\t%r137, %r136, %r22, 31, -1;\n\tcvt.u64.u32 \t%rd165, %r137"
	.ascii	";\n\tshl.b64 \t%rd166, %rd165, 32;\n\tor.b64  \t%rd167, %rd1"
	.ascii	"66, %rd164;\n\tadd.s64 \t%rd168, %rd167, %rd163;\n\tcvt.u32."
	.ascii	"u64 \t%r138, %rd168;\n\tshfl.sync.idx.b32\t%r139, %r138, %r2"
	.ascii	"3, 31, -1;\n\t{ .reg .b32 tmp; mov.b64 {tmp, %r140}, %rd168;"
	.ascii	" }\n\tshfl.sync.idx.b32\t%r141, %r140, %r23, 31, -1;\n\t@%p1"
	.ascii	"0 bra \t$L__BB1_28;\n\tld.param.u64 \t%rd39, [scale_and_sum_"
	.ascii	"acc_region_0_5347a1aa_0_param_2];\n\tcvt.u64.u32 \t%rd169, %"
	.ascii	"r141;\n\tshl.b64 \t%rd170, %rd169, 32;\n\tcvt.u64.u32 \t%rd1"
	.ascii	"71, %r139;\n\tor.b64  \t%rd172, %rd170, %rd171;\n\tadd.s64 \t"
	.ascii	"%rd37, %rd172, %rd168;\n\tld.global.u64 \t%rd173, [%rd39];\n"
	.ascii	"\tadd.s64 \t%rd174, %rd37, %rd173;\n\tst.global.u64 \t[%rd39"
	.ascii	"], %rd174;\n$L__BB1_28:\n\tret;\n\n}\n\t// .globl\tscale_and"
	.ascii	"_sum_acc_region_0_5347a1aa_1\n.visible .entry scale_and_sum_"
	.ascii	"acc_region_0_5347a1aa_1(\n\t.param .u64 scale_and_sum_acc_re"
	.ascii	"gion_0_5347a1aa_1_param_0,\n\t.param .u64 scale_and_sum_acc_"
	.ascii	"region_0_5347a1aa_1_param_1,\n\t.param .u64 scale_and_sum_ac"
	.ascii	"c_region_0_5347a1aa_1_param_2,\n\t.param .u64 scale_and_sum_"
	.ascii	"acc_region_0_5347a1aa_1_param_3,\n\t.param .u64 scale_and_su"
	.ascii	"m_acc_region_0_5347a1aa_1_param_4\n)\n.maxntid 256, 1, 1\n{\n"
	.ascii	"\t.reg .pred \t%p<24>;\n\t.reg .b16 \t%rs<4>;\n\t.reg .b32 \t"
	.ascii	"%r<150>;\n\t.reg .b64 \t%rd<190>;\n\t// demoted variable\n\t"
	.ascii	".shared .align 16 .b8 accplugin$shared1[1024];\n\tld.param.s"
	.ascii	"32 \t%rd42, [scale_and_sum_acc_region_0_5347a1aa_1_param_0];"
	.ascii	"\n\tmov.u32 \t%r1, %ctaid.x;\n\tmul.wide.u32 \t%rd43, %r1, 2"
	.ascii	"56;\n\tmov.u32 \t%r2, %tid.x;\n\tcvt.u64.u32 \t%rd1, %r2;\n\t"
	.ascii	"or.b64  \t%rd2, %rd43, %rd1;\n\tmov.u32 \t%r3, %nctaid.x;\n\t"
	.ascii	"mul.wide.u32 \t%rd3, %r3, 256;\n\tcvt.u32.u64 \t%r4, %rd3;\n"
	.ascii	"\tmax.s64 \t%rd44, %rd42, 0;\n\tnot.b64 \t%rd45, %rd2;\n\tad"
	.ascii	"d.s64 \t%rd46, %rd3, %rd45;\n\tadd.s64 \t%rd4, %rd46, %rd44;"
	.ascii	"\n\tor.b64  \t%rd47, %rd4, %rd3;\n\tand.b64  \t%rd48, %rd47,"
	.ascii	" -4294967296;\n\tsetp.ne.s64 \t%p2, %rd48, 0;\n\t@%p2 bra \t"
	.ascii	"$L__BB2_2;\n\tbra.uni \t$L__BB2_1;\n$L__BB2_2:\n\tdiv.u64 \t"
	.ascii	"%rd176, %rd4, %rd3;\n\tbra.uni \t$L__BB2_3;\n$L__BB2_1:\n\tc"
	.ascii	"vt.u32.u64 \t%r41, %rd4;\n\tdiv.u32 \t%r42, %r41, %r4;\n\tc"
	.ascii	"vt.u64.u32 \t%rd176, %r42;\n$L__BB2_3:\n\tsetp.lt.s64 \t%p3,"
	.ascii	" %rd176, 1;\n\tmov.u64 \t%rd182, 0;\n\t@%p3 bra \t$L__BB2_10"
	.ascii	";\n\tld.param.u64 \t%rd38, [scale_and_sum_acc_region_0_5347a"
	.ascii	"1aa_1_param_1];\n\tcvt.u32.u64 \t%r5, %rd176;\n\tcvt.u32.u64"
	.ascii	" \t%r144, %rd2;\n\tld.global.nc.u64 \t%rd8, [accrt_addresses"
	.ascii	"_5347a1aa];\n\tadd.s32 \t%r43, %r5, -1;\n\tand.b32  \t%r145,"
	.ascii	" %r5, 3;\n\tsetp.lt.u32 \t%p4, %r43, 3;\n\tmov.u64 \t%rd182,"
	.ascii	" 0;\n\t@%p4 bra \t$L__BB2_7;\n\tand.b32  \t%r142, %r5, -4;\n"
	.ascii	"\tmul.lo.s32 \t%r9, %r3, 768;\n\tshl.b32 \t%r10, %r3, 9;\n\t"
	.ascii	"mov.u64 \t%rd182, 0;\n$L__BB2_6:\n\t.pragma \"nounroll\";\n\t"
	.ascii	"mul.wide.s32 \t%rd53, %r144, 4;\n\tadd.s64 \t%rd54, %rd38, %"
	.ascii	"rd53;\n\tld.global.u32 \t%r44, [%rd54];\n\tld.global.u32 \t%"
	.ascii	"r45, [%rd8];\n\tmul.lo.s32 \t%r46, %r45, %r44;\n\tst.global."
	.ascii	"u32 \t[%rd54], %r46;\n\tcvt.s64.s32 \t%rd55, %r46;\n\tadd.s6"
	.ascii	"4 \t%rd56, %rd182, %rd55;\n\tadd.s32 \t%r47, %r144, %r4;\n\t"
	.ascii	"mul.wide.s32 \t%rd57, %r47, 4;\n\tadd.s64 \t%rd58, %rd38, %r"
	.ascii	"d57;\n\tld.global.u32 \t%r48, [%rd58];\n\tld.global.u32 \t%r"
	.ascii	"49, [%rd8];\n\tmul.lo.s32 \t%r50, %r49, %r48;\n\tst.global.u"
	.ascii	"32 \t[%rd58], %r50;\n\tcvt.s64.s32 \t%rd59, %r50;\n\tadd.s64"
	.ascii	" \t%rd60, %rd56, %rd59;\n\tadd.s32 \t%r51, %r47, %r4;\n\tadd"
	.ascii	".s32 \t%r52, %r10, %r144;\n\tmul.wide.s32 \t%rd61, %r52, 4;\n"
	.ascii	"\tadd.s64 \t%rd62, %rd38, %rd61;\n\tld.global.u32 \t%r53, [%"
	.ascii	"rd62];\n\tld.global.u32 \t%r54, [%rd8];\n\tmul.lo.s32 \t%r55"
	.ascii	", %r54, %r53;\n\tst.global.u32 \t[%rd62], %r55;\n\tcvt.s64.s"
	.ascii	"32 \t%rd63, %r55;\n\tadd.s64 \t%rd64, %rd60, %rd63;\n\tadd.s"
	.ascii	"32 \t%r56, %r51, %r4;\n\tadd.s32 \t%r57, %r9, %r144;\n\tmul."
	.ascii	"wide.s32 \t%rd65, %r57, 4;\n\tadd.s64 \t%rd66, %rd38, %rd65;"
	.ascii	"\n\tld.global.u32 \t%r58, [%rd66];\n\tld.global.u32 \t%r59, "
	.ascii	"[%rd8];\n\tmul.lo.s32 \t%r60, %r59, %r58;\n\tst.global.u32 \t"
	.ascii	"[%rd66], %r60;\n\tcvt.s64.s32 \t%rd67, %r60;\n\tadd.s64 \t%r"
	.ascii	"d182, %rd64, %rd67;\n\tadd.s32 \t%r144, %r56, %r4;\n\tadd.s3"
	.ascii	"2 \t%r142, %r142, -4;\n\tsetp.ne.s32 \t%p5, %r142, 0;\n\t@%p"
	.ascii	"5 bra \t$L__BB2_6;\n$L__BB2_7:\n\tsetp.eq.s32 \t%p6, %r145, "
	.ascii	"0;\n\t@%p6 bra \t$L__BB2_10;\n\tmul.wide.s32 \t%rd68, %r144,"
	.ascii	" 4;\n\tadd.s64 \t%rd180, %rd38, %rd68;\n\tmul.wide.s32 \t%rd"
	.ascii	"14, %r4, 4;\n$L__BB2_9:\n\t.pragma \"nounroll\";\n\tld.globa"
	.ascii	"l.u32 \t%r61, [%rd180];\n\tld.global.u32 "
	.ascii	"\t%r62, [%rd8];\n\tmul.lo.s32 \t%r63, %r62, %r61;\n\tst.glob"
	.ascii	"al.u32 \t[%rd180], %r63;\n\tcvt.s64.s32 \t%rd69, %r63;\n\tad"
	.ascii	"d.s64 \t%rd182, %rd182, %rd69;\n\tadd.s64 \t%rd180, %rd180, "
	.ascii	"%rd14;\n\tadd.s32 \t%r145, %r145, -1;\n\tsetp.ne.s32 \t%p7, "
	.ascii	"%r145, 0;\n\t@%p7 bra \t$L__BB2_9;\n$L__BB2_10:\n\tand.b32  "
	.ascii	"\t%r18, %r2, 31;\n\txor.b32  \t%r19, %r18, 16;\n\tcvt.u32.u6"
	.ascii	"4 \t%r64, %rd182;\n\tshfl.sync.idx.b32\t%r65, %r64, %r19, 31"
	.ascii	", -1;\n\tcvt.u64.u32 \t%rd70, %r65;\n\t{ .reg .b32 tmp; mov."
	.ascii	"b64 {tmp, %r66}, %rd182; }\n\tshfl.sync.idx.b32\t%r67, %r66,"
	.ascii	" %r19, 31, -1;\n\tcvt.u64.u32 \t%rd71, %r67;\n\tshl.b64 \t%r"
	.ascii	"d72, %rd71, 32;\n\tadd.s64 \t%rd73, %rd182, %rd70;\n\tadd.s6"
	.ascii	"4 \t%rd74, %rd73, %rd72;\n\txor.b32  \t%r20, %r18, 8;\n\tcvt"
	.ascii	".u32.u64 \t%r68, %rd73;\n\tshfl.sync.idx.b32\t%r69, %r68, %r"
	.ascii	"20, 31, -1;\n\tcvt.u64.u32 \t%rd75, %r69;\n\t{ .reg .b32 tmp"
	.ascii	"; mov.b64 {tmp, %r70}, %rd74; }\n\tshfl.sync.idx.b32\t%r71, "
	.ascii	"%r70, %r20, 31, -1;\n\tcvt.u64.u32 \t%rd76, %r71;\n\tshl.b64"
	.ascii	" \t%rd77, %rd76, 32;\n\tor.b64  \t%rd78, %rd77, %rd75;\n\tad"
	.ascii	"d.s64 \t%rd79, %rd78, %rd74;\n\txor.b32  \t%r21, %r18, 4;\n\t"
	.ascii	"cvt.u32.u64 \t%r72, %rd79;\n\tshfl.sync.idx.b32\t%r73, %r72,"
	.ascii	" %r21, 31, -1;\n\tcvt.u64.u32 \t%rd80, %r73;\n\t{ .reg .b32 "
	.ascii	"tmp; mov.b64 {tmp, %r74}, %rd79; }\n\tshfl.sync.idx.b32\t%r7"
	.ascii	"5, %r74, %r21, 31, -1;\n\tcvt.u64.u32 \t%rd81, %r75;\n\tshl."
	.ascii	"b64 \t%rd82, %rd81, 32;\n\tor.b64  \t%rd83, %rd82, %rd80;\n\t"
	.ascii	"add.s64 \t%rd84, %rd83, %rd79;\n\txor.b32  \t%r22, %r18, 2;\n"
	.ascii	"\tcvt.u32.u64 \t%r76, %rd84;\n\tshfl.sync.idx.b32\t%r77, %r7"
	.ascii	"6, %r22, 31, -1;\n\tcvt.u64.u32 \t%rd85, %r77;\n\t{ .reg .b3"
	.ascii	"2 tmp; mov.b64 {tmp, %r78}, %rd84; }\n\tshfl.sync.idx.b32\t%"
	.ascii	"r79, %r78, %r22, 31, -1;\n\tcvt.u64.u32 \t%rd86, %r79;\n\tsh"
	.ascii	"l.b64 \t%rd87, %rd86, 32;\n\tor.b64  \t%rd88, %rd87, %rd85;\n"
	.ascii	"\tadd.s64 \t%rd20, %rd88, %rd84;\n\txor.b32  \t%r23, %r18, 1"
	.ascii	";\n\tcvt.u32.u64 \t%r80, %rd20;\n\tshfl.sync.idx.b32\t%r24, "
	.ascii	"%r80, %r23, 31, -1;\n\t{ .reg .b32 tmp; mov.b64 {tmp, %r81},"
	.ascii	" %rd20; }\n\tshfl.sync.idx.b32\t%r25, %r81, %r23, 31, -1;\n\t"
	.ascii	"setp.ne.s32 \t%p8, %r18, 0;\n\tmov.u64 \t%rd175, accplugin$s"
	.ascii	"hared1;\n\t@%p8 bra \t$L__BB2_12;\n\tcvt.u64.u32 \t%rd89, %r"
	.ascii	"25;\n\tshl.b64 \t%rd90, %rd89, 32;\n\tcvt.u64.u32 \t%rd91, %"
	.ascii	"r24;\n\tor.b64"
	.ascii	"  \t%rd92, %rd90, %rd91;\n\tadd.s64 \t%rd93, %rd92, %rd20;\n"
	.ascii	"\tshr.u32 \t%r82, %r2, 5;\n\tmul.wide.u32 \t%rd94, %r82, 16;"
	.ascii	"\n\tadd.s64 \t%rd96, %rd175, %rd94;\n\tst.shared.u64 \t[%rd9"
	.ascii	"6], %rd93;\n$L__BB2_12:\n\tld.param.u64 \t%rd40, [scale_and_"
	.ascii	"sum_acc_region_0_5347a1aa_1_param_3];\n\tbar.sync \t0;\n\tan"
	.ascii	"d.b32  \t%r83, %r2, 7;\n\tmul.wide.u32 \t%rd97, %r83, 16;\n\t"
	.ascii	"add.s64 \t%rd21, %rd175, %rd97;\n\tld.shared.u64 \t%rd99, [%"
	.ascii	"rd21];\n\tbar.sync \t0;\n\tcvt.u32.u64 \t%r84, %rd99;\n\tshf"
	.ascii	"l.sync.idx.b32\t%r85, %r84, %r21, 31, -1;\n\tcvt.u64.u32 \t%"
	.ascii	"rd100, %r85;\n\t{ .reg .b32 tmp; mov.b64 {tmp, %r86}, %rd99;"
	.ascii	" }\n\tshfl.sync.idx.b32\t%r87, %r86, %r21, 31, -1;\n\tcvt.u6"
	.ascii	"4.u32 \t%rd101, %r87;\n\tshl.b64 \t%rd102, %rd101, 32;\n\tad"
	.ascii	"d.s64 \t%rd103, %rd99, %rd100;\n\tadd.s64 \t%rd104, %rd103, "
	.ascii	"%rd102;\n\tcvt.u32.u64 \t%r88, %rd103;\n\tshfl.sync.idx.b32\t"
	.ascii	"%r89, %r88, %r22, 31, -1;\n\tcvt.u64.u32 \t%rd105, %r89;\n\t"
	.ascii	"{ .reg .b32 tmp; mov.b64 {tmp, %r90}, %rd104; }\n\tshfl.sync"
	.ascii	".idx.b32\t%r91, %r90, %r22, 31, -1;\n\tcvt.u64.u32 \t%rd106,"
	.ascii	" %r91;\n\tshl.b64 \t%rd107, %rd106, 32;\n\tor.b64  \t%rd108,"
	.ascii	" %rd107, %rd105;\n\tadd.s64 \t%rd22, %rd108, %rd104;\n\tcvt."
	.ascii	"u32.u64 \t%r92, %rd22;\n\tshfl.sync.idx.b32\t%r26, %r92, %r2"
	.ascii	"3, 31, -1;\n\t{ .reg .b32 tmp; mov.b64 {tmp, %r93}, %rd22; }"
	.ascii	"\n\tshfl.sync.idx.b32\t%r27, %r93, %r23, 31, -1;\n\tbar.sync"
	.ascii	" \t0;\n\tsetp.ne.s32 \t%p10, %r2, 0;\n\tmov.pred \t%p23, 0;\n"
	.ascii	"\t@%p10 bra \t$L__BB2_14;\n\tld.param.u64 \t%rd41, [scale_an"
	.ascii	"d_sum_acc_region_0_5347a1aa_1_param_4];\n\tcvt.u64.u32 \t%rd"
	.ascii	"109, %r27;\n\tshl.b64 \t%rd110, %rd109, 32;\n\tcvt.u64.u32 \t"
	.ascii	"%rd111, %r26;\n\tor.b64  \t%rd112, %rd110, %rd111;\n\tadd.s6"
	.ascii	"4 \t%rd113, %rd112, %rd22;\n\tmov.u32 \t%r94, %ctaid.z;\n\tm"
	.ascii	"ov.u32 \t%r95, %nctaid.y;\n\tmov.u32 \t%r96, %ctaid.y;\n\tma"
	.ascii	"d.lo.s32 \t%r97, %r94, %r95, %r96;\n\tmad.lo.s32 \t%r98, %r9"
	.ascii	"7, %r3, %r1;\n\tmul.wide.u32 \t%rd114, %r98, 8;\n\tadd.s64 \t"
	.ascii	"%rd115, %rd40, %rd114;\n\tst.global.u64 \t[%rd115], %rd113;\n"
	.ascii	"\tmembar.gl;\n\tatom.global.add.u32 \t%r99, [%rd41], 1;\n\tm"
	.ascii	"ul.lo.s32 \t%r100, %r3, %r95;\n\tmov.u32 \t%r101, %nctaid.z;"
	.ascii	"\n\tmad.lo.s32 \t%r102, %r100, %r101, -1;\n\tsetp.eq.s32 \t%"
	.ascii	"p12, %r99, %r102;\n\t@%p12 bra \t$L__BB2_29;\n\tbra.uni \t$L"
	.ascii	"__BB2_14;\n$L"
	.ascii	"__BB2_29:\n\tmembar.gl;\n\tmov.b32 \t%r103, 0;\n\tst.global."
	.ascii	"u32 \t[%rd41], %r103;\n\tmov.pred \t%p23, -1;\n$L__BB2_14:\n"
	.ascii	"\tsetp.eq.s32 \t%p14, %r2, 0;\n\t@%p14 bra \t$L__BB2_15;\n\t"
	.ascii	"bra.uni \t$L__BB2_16;\n$L__BB2_15:\n\tselp.u16 \t%rs1, 1, 0,"
	.ascii	" %p23;\n\tst.shared.u8 \t[accplugin$shared1], %rs1;\n$L__BB2"
	.ascii	"_16:\n\tbar.sync \t0;\n\tld.shared.u8 \t%rs2, [accplugin$sha"
	.ascii	"red1];\n\tand.b16  \t%rs3, %rs2, 1;\n\tsetp.eq.b16 \t%p15, %"
	.ascii	"rs3, 1;\n\tbar.sync \t0;\n\t@!%p15 bra \t$L__BB2_28;\n\tbra."
	.ascii	"uni \t$L__BB2_17;\n$L__BB2_17:\n\tbar.sync \t0;\n\tmov.u32 \t"
	.ascii	"%r104, %nctaid.y;\n\tmul.lo.s32 \t%r105, %r3, %r104;\n\tmov."
	.ascii	"u32 \t%r106, %nctaid.z;\n\tmul.lo.s32 \t%r107, %r105, %r106;"
	.ascii	"\n\tsub.s32 \t%r108, %r107, %r2;\n\tadd.s32 \t%r109, %r108, "
	.ascii	"255;\n\tsetp.lt.u32 \t%p16, %r109, 256;\n\tmov.u64 \t%rd189,"
	.ascii	" 0;\n\t@%p16 bra \t$L__BB2_24;\n\tshr.u32 \t%r28, %r109, 8;\n"
	.ascii	"\tadd.s32 \t%r110, %r28, -1;\n\tand.b32  \t%r149, %r28, 3;\n"
	.ascii	"\tsetp.lt.u32 \t%p17, %r110, 3;\n\tmov.u64 \t%rd189, 0;\n\tm"
	.ascii	"ov.u32 \t%r148, %r2;\n\t@%p17 bra \t$L__BB2_21;\n\tand.b32  "
	.ascii	"\t%r146, %r28, 16777212;\n\tshl.b64 \t%rd120, %rd1, 3;\n\tad"
	.ascii	"d.s64 \t%rd121, %rd120, %rd40;\n\tadd.s64 \t%rd183, %rd121, "
	.ascii	"4096;\n\tmov.u64 \t%rd189, 0;\n\tmov.u32 \t%r148, %r2;\n$L__"
	.ascii	"BB2_20:\n\t.pragma \"nounroll\";\n\tld.global.u64 \t%rd122, "
	.ascii	"[%rd183+-4096];\n\tadd.s64 \t%rd123, %rd122, %rd189;\n\tld.g"
	.ascii	"lobal.u64 \t%rd124, [%rd183+-2048];\n\tadd.s64 \t%rd125, %rd"
	.ascii	"124, %rd123;\n\tld.global.u64 \t%rd126, [%rd183];\n\tadd.s64"
	.ascii	" \t%rd127, %rd126, %rd125;\n\tld.global.u64 \t%rd128, [%rd18"
	.ascii	"3+2048];\n\tadd.s64 \t%rd189, %rd128, %rd127;\n\tadd.s32 \t%"
	.ascii	"r148, %r148, 1024;\n\tadd.s64 \t%rd183, %rd183, 8192;\n\tadd"
	.ascii	".s32 \t%r146, %r146, -4;\n\tsetp.ne.s32 \t%p18, %r146, 0;\n\t"
	.ascii	"@%p18 bra \t$L__BB2_20;\n$L__BB2_21:\n\tsetp.eq.s32 \t%p19, "
	.ascii	"%r149, 0;\n\t@%p19 bra \t$L__BB2_24;\n\tmul.wide.u32 \t%rd12"
	.ascii	"9, %r148, 8;\n\tadd.s64 \t%rd187, %rd40, %rd129;\n$L__BB2_23"
	.ascii	":\n\t.pragma \"nounroll\";\n\tld.global.u64 \t%rd130, [%rd18"
	.ascii	"7];\n\tadd.s64 \t%rd189, %rd130, %rd189;\n\tadd.s64 \t%rd187"
	.ascii	", %rd187, 2048;\n\tadd.s32 \t%r149, %r149, -1;\n\tsetp.ne.s3"
	.ascii	"2 \t%p20, %r149, 0;\n\t@%p20 bra \t$L__BB2_23;\n$L__BB2_24:\n"
	.ascii	"\tcvt.u32.u64 \t%r111, %rd189;\n\tshfl.sync.idx.b32\t%r112, "
	.ascii	"%r111, %r19, 31, -1;\n\tcvt.u64.u32 \t%rd131, "
	.ascii	"%r112;\n\t{ .reg .b32 tmp; mov.b64 {tmp, %r113}, %rd189; }\n"
	.ascii	"\tshfl.sync.idx.b32\t%r114, %r113, %r19, 31, -1;\n\tcvt.u64."
	.ascii	"u32 \t%rd132, %r114;\n\tshl.b64 \t%rd133, %rd132, 32;\n\tadd"
	.ascii	".s64 \t%rd134, %rd189, %rd131;\n\tadd.s64 \t%rd135, %rd134, "
	.ascii	"%rd133;\n\tcvt.u32.u64 \t%r115, %rd134;\n\tshfl.sync.idx.b32"
	.ascii	"\t%r116, %r115, %r20, 31, -1;\n\tcvt.u64.u32 \t%rd136, %r116"
	.ascii	";\n\t{ .reg .b32 tmp; mov.b64 {tmp, %r117}, %rd135; }\n\tshf"
	.ascii	"l.sync.idx.b32\t%r118, %r117, %r20, 31, -1;\n\tcvt.u64.u32 \t"
	.ascii	"%rd137, %r118;\n\tshl.b64 \t%rd138, %rd137, 32;\n\tor.b64  \t"
	.ascii	"%rd139, %rd138, %rd136;\n\tadd.s64 \t%rd140, %rd139, %rd135;"
	.ascii	"\n\tcvt.u32.u64 \t%r119, %rd140;\n\tshfl.sync.idx.b32\t%r120"
	.ascii	", %r119, %r21, 31, -1;\n\tcvt.u64.u32 \t%rd141, %r120;\n\t{ "
	.ascii	".reg .b32 tmp; mov.b64 {tmp, %r121}, %rd140; }\n\tshfl.sync."
	.ascii	"idx.b32\t%r122, %r121, %r21, 31, -1;\n\tcvt.u64.u32 \t%rd142"
	.ascii	", %r122;\n\tshl.b64 \t%rd143, %rd142, 32;\n\tor.b64  \t%rd14"
	.ascii	"4, %rd143, %rd141;\n\tadd.s64 \t%rd145, %rd144, %rd140;\n\tc"
	.ascii	"vt.u32.u64 \t%r123, %rd145;\n\tshfl.sync.idx.b32\t%r124, %r1"
	.ascii	"23, %r22, 31, -1;\n\tcvt.u64.u32 \t%rd146, %r124;\n\t{ .reg "
	.ascii	".b32 tmp; mov.b64 {tmp, %r125}, %rd145; }\n\tshfl.sync.idx.b"
	.ascii	"32\t%r126, %r125, %r22, 31, -1;\n\tcvt.u64.u32 \t%rd147, %r1"
	.ascii	"26;\n\tshl.b64 \t%rd148, %rd147, 32;\n\tor.b64  \t%rd149, %r"
	.ascii	"d148, %rd146;\n\tadd.s64 \t%rd36, %rd149, %rd145;\n\tcvt.u32"
	.ascii	".u64 \t%r127, %rd36;\n\tshfl.sync.idx.b32\t%r38, %r127, %r23"
	.ascii	", 31, -1;\n\t{ .reg .b32 tmp; mov.b64 {tmp, %r128}, %rd36; }"
	.ascii	"\n\tshfl.sync.idx.b32\t%r39, %r128, %r23, 31, -1;\n\t@%p8 br"
	.ascii	"a \t$L__BB2_26;\n\tcvt.u64.u32 \t%rd150, %r39;\n\tshl.b64 \t"
	.ascii	"%rd151, %rd150, 32;\n\tcvt.u64.u32 \t%rd152, %r38;\n\tor.b64"
	.ascii	"  \t%rd153, %rd151, %rd152;\n\tadd.s64 \t%rd154, %rd153, %rd"
	.ascii	"36;\n\tshr.u32 \t%r129, %r2, 5;\n\tmul.wide.u32 \t%rd155, %r"
	.ascii	"129, 16;\n\tadd.s64 \t%rd157, %rd175, %rd155;\n\tst.shared.u"
	.ascii	"64 \t[%rd157], %rd154;\n$L__BB2_26:\n\tbar.sync \t0;\n\tld.s"
	.ascii	"hared.u64 \t%rd158, [%rd21];\n\tbar.sync \t0;\n\tcvt.u32.u64"
	.ascii	" \t%r130, %rd158;\n\tshfl.sync.idx.b32\t%r131, %r130, %r21, "
	.ascii	"31, -1;\n\tcvt.u64.u32 \t%rd159, %r131;\n\t{ .reg .b32 tmp; "
	.ascii	"mov.b64 {tmp, %r132}, %rd158; }\n\tshfl.sync.idx.b32\t%r133,"
	.ascii	" %r132, %r21, 31, -1;\n\tcvt.u64.u32 \t%rd160, %r133;\n\tshl"
	.ascii	".b6"
	.ascii	"4 \t%rd161, %rd160, 32;\n\tadd.s64 \t%rd162, %rd158, %rd159;"
	.ascii	"\n\tadd.s64 \t%rd163, %rd162, %rd161;\n\tcvt.u32.u64 \t%r134"
	.ascii	", %rd162;\n\tshfl.sync.idx.b32\t%r135, %r134, %r22, 31, -1;\n"
	.ascii	"\tcvt.u64.u32 \t%rd164, %r135;\n\t{ .reg .b32 tmp; mov.b64 {"
	.ascii	"tmp, %r136}, %rd163; }\n\tshfl.sync.idx.b32\t%r137, %r136, %"
	.ascii	"r22, 31, -1;\n\tcvt.u64.u32 \t%rd165, %r137;\n\tshl.b64 \t%r"
	.ascii	"d166, %rd165, 32;\n\tor.b64  \t%rd167, %rd166, %rd164;\n\tad"
	.ascii	"d.s64 \t%rd168, %rd167, %rd163;\n\tcvt.u32.u64 \t%r138, %rd1"
	.ascii	"68;\n\tshfl.sync.idx.b32\t%r139, %r138, %r23, 31, -1;\n\t{ ."
	.ascii	"reg .b32 tmp; mov.b64 {tmp, %r140}, %rd168; }\n\tshfl.sync.i"
	.ascii	"dx.b32\t%r141, %r140, %r23, 31, -1;\n\t@%p10 bra \t$L__BB2_2"
	.ascii	"8;\n\tld.param.u64 \t%rd39, [scale_and_sum_acc_region_0_5347"
	.ascii	"a1aa_1_param_2];\n\tcvt.u64.u32 \t%rd16"
	.string	"9, %r141;\n\tshl.b64 \t%rd170, %rd169, 32;\n\tcvt.u64.u32 \t%rd171, %r139;\n\tor.b64  \t%rd172, %rd170, %rd171;\n\tadd.s64 \t%rd37, %rd172, %rd168;\n\tld.global.u64 \t%rd173, [%rd39];\n\tadd.s64 \t%rd174, %rd37, %rd173;\n\tst.global.u64 \t[%rd39], %rd174;\n$L__BB2_28:\n\tret;\n\n}\n"
	.section	.rodata.str1.1
.LC6:
	.string	"scale_and_sum"
	.section	.data.rel.local
	.align 32
	.type	accrt_directive.10, @object
	.size	accrt_directive.10, 40
accrt_directive.10:
	.quad	.LC0
	.quad	.LC6
	.quad	124554051613
	.quad	4294967301
	.quad	accrt_clauses.9
	.section	.rodata.str1.1
.LC7:
	.string	"a"
	.section	.data.rel.local
	.align 16
	.type	accrt_clauses.9, @object
	.size	accrt_clauses.9, 16
accrt_clauses.9:
	.quad	.LC7
	.quad	-4294967294
	.align 32
	.type	accrt_directive.8, @object
	.size	accrt_directive.8, 40
accrt_directive.8:
	.quad	.LC0
	.quad	.LC6
	.quad	115964117019
	.quad	8
	.quad	0
	.align 32
	.type	accrt_directive.7, @object
	.size	accrt_directive.7, 40
accrt_directive.7:
	.quad	.LC0
	.quad	.LC6
	.quad	111669149720
	.quad	8589934592
	.quad	accrt_clauses.6
	.section	.rodata.str1.1
.LC8:
	.string	"sum"
	.section	.data.rel.local
	.align 32
	.type	accrt_clauses.6, @object
	.size	accrt_clauses.6, 32
accrt_clauses.6:
	.quad	.LC7
	.quad	4295032843
	.quad	.LC8
	.quad	8591048704
	.align 32
	.type	accrt_region.5, @object
	.size	accrt_region.5, 48
accrt_region.5:
	.quad	scale_and_sum.acc_region.0
	.quad	accrt_launcher.22
	.quad	accrt_unit.21
	.quad	accrt_bytes.30
	.quad	1
	.quad	12884901891
	.align 32
	.type	accrt_directive.4, @object
	.size	accrt_directive.4, 40
accrt_directive.4:
	.quad	.LC0
	.quad	.LC6
	.quad	115964117014
	.quad	4294967299
	.quad	accrt_clauses.3
	.align 16
	.type	accrt_clauses.3, @object
	.size	accrt_clauses.3, 16
accrt_clauses.3:
	.quad	.LC7
	.quad	-4294967292
	.align 32
	.type	accrt_directive.2, @object
	.size	accrt_directive.2, 40
accrt_directive.2:
	.quad	.LC0
	.quad	.LC6
	.quad	90194313237
	.quad	4294967300
	.quad	accrt_clauses.1
	.align 16
	.type	accrt_clauses.1, @object
	.size	accrt_clauses.1, 16
accrt_clauses.1:
	.quad	.LC7
	.quad	-4294967295
	.globl	factor
	.data
	.align 4
	.type	factor, @object
	.size	factor, 4
factor:
	.long	3
	.section	.note.GNU-stack,"",@progbits
