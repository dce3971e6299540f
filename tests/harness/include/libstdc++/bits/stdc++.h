// The judges' <bits/stdc++.h> includes <cassert>. GCC 16's does not.
#include_next <bits/stdc++.h>

#include <cassert>
