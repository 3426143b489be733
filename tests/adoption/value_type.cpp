// Prints what each operation of the C++ value type gives, for the Python model to judge.
//
// lint-field: gf2_8_tower
// lint-flags: -DFIELD=gf2_8_tower -include gf2_8_tower.hpp -DA=1 -DB=2
#include <array>
#include <cmath>
#include <iostream>
#include <limits>
#include <type_traits>

namespace {

using F = gfgen::FIELD;

template <typename T, typename = void> constexpr bool multiplies = false;
template <typename T> constexpr bool multiplies<T, std::void_t<decltype(F() * T())>> = true;

static_assert(multiplies<F> && !multiplies<int> && !multiplies<F::value_type>);
static_assert(!std::is_convertible_v<F, F::value_type> && !std::is_convertible_v<F, bool>);
static_assert(sizeof(std::array<F, 3>) == 3 * sizeof(F::value_type));

constexpr F::value_type a_value = A, b_value = B;
constexpr F a(a_value), b(b_value), one = F::one();

void show_scalars() {
    F c = a;
    std::cout << F() << ' ' << F::zero() << ' ' << one << ' ' << F(1) << '\n';
    std::cout << a + b << ' ' << a - b << ' ' << a * b << ' ' << a / b << ' ' << -a << ' ' << +a
              << ' ' << a / F() << '\n';
    std::cout << (c += b) << ' ' << (c *= b) << ' ' << (c -= a) << ' ' << (c /= a) << '\n';
    std::cout << inv(a) << ' ' << sqr(a) << ' ' << sqrt(a) << ' ' << trace(a) << ' '
              << frobenius(a, 3) << ' ' << select(true, a, b) << ' ' << select(false, a, b) << '\n';
    std::cout << pow(a, 0) << ' ' << pow(a, 5) << ' ' << pow(a, -5) << ' '
              << pow(a, std::numeric_limits<uint64_t>::max()) << ' '
              << pow(a, std::numeric_limits<int64_t>::min()) << '\n';
    std::cout << (a == F(a_value)) << ' ' << (a == b) << ' ' << (a != b) << '\n';
}

void show_bytes() {
    std::array<uint8_t, F::bytes> bytes{};
    a.to_bytes(bytes.data());
    std::cout << F::from_bytes(bytes.data()).value_or(b) << ' ';
    bytes.fill(0xff);
    std::cout << F::from_bytes(bytes.data()).has_value() << '\n';
}

void show_arrays() {
    const std::array<F, 2> u = {a, b}, v = {b, one};
    std::array<F, 2> out;
    const auto show = [&out] { std::cout << out[0] << ' ' << out[1] << '\n'; };
    vec_add(out.data(), u.data(), v.data(), 2);
    show();
    vec_mul(out.data(), u.data(), v.data(), 2);
    show();
    vec_inv(out.data(), u.data(), 2);
    show();
    vec_scale(out.data(), v.data(), a, 2);
    show();
    vec_axpy(out.data(), u.data(), b, 2);
    show();
    std::cout << vec_dot(u.data(), v.data(), 2) << '\n';
}

} // namespace

int main() {
    show_scalars();
    show_bytes();
    show_arrays();
}
