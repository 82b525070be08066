// Go's runtime asks this library for random numbers, and Wine 8 lacks it. It goes only into the prefix of make wine.
#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return RtlGenRandom(data, size); }
