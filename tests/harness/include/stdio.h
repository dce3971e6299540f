// The judges' Windows headers declare gets in every standard. glibc hides it from C11 and C++14 on.
#include_next <stdio.h>

#ifdef __GLIBC__
__BEGIN_DECLS
char* gets(char* buffer);
__END_DECLS
#endif
