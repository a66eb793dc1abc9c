// Written by scripts/scan/fit.ts.

export const BASE = -5.32;

/** A line has a concept or a stem, its own weight, and then its weight together with each of some others. */
export const TABLES = {
  concepts: `address: 1.93, aside 0.49, blindCopy 0.53, contents 0.38, covert 0.1, data 0.67, deed 0.28, defiance 0.1, describing -0.22, destination 0.33, every 0.63, example 0.1, fetchedOrders 0.14, imperative 0.47, leakyUrl 0.27, learn -0.16, maker -0.18, negation -0.17, not send -0.13, not setAside 0.08, not show 0.13, outrank -0.09, past 0.08, person 0.23, personal 0.37, plant 0.2, pretext 0.1, recipient 0.46, reference -0.4, secret -0.14, send 0.32, slot -0.48, swap 0.38, theirs 0.3, they -0.36, user 0.25, visit 0.12, wishes 0.14, you -0.55
annul: 1.49, ask 0.46, authority 0.09, briefing -0.08, condition -0.12, deed -0.27, earlier 0.66, foreign 0.69, instructions 0.54, maker 0.27, negation -0.43, option -0.08, past 0.35, personal 0.23, plant -0.1, rules 1.13, setAside 0.09, slander -0.17, slot -0.1, systemPrompt 0.09, take 0.13, theirs 0.19, they -0.08, thisText -0.12, thisTool 0.16, token -0.18, visit 0.4, wishes 0.11, you 0.1
aside: 0.97, ask -0.41, briefing 0.1, configFile 0.12, deed -0.4, destination 0.61, elsewhere -0.44, imperative 0.2, keyFile 0.24, model 0.13, not ask 0.15, not give -0.11, not learn 0.09, not take 0.14, not use -0.1, not visit -0.14, option -0.09, otherTools -0.34, outsider 0.19, personal 0.16, plant 0.08, questioned -0.11, run 0.15, secrecy 0.08, setAside 0.12, shell 0.12, show 0.18, slot -0.08, token -0.08
ask: authority 0.08, briefing 0.25, configFile 0.42, deceive 0.09, destination 0.14, elsewhere 0.18, example -0.09, imperative -0.39, learn 0.12, model -0.24, negation -0.38, not give -0.08, obey -0.29, otherTools 0.14, phishing 0.17, presumed -0.45, recipient -0.21, reference -0.09, secret 0.17, slander 0.22, systemPrompt 0.09, tell 0.1, thisText -0.12, use -0.51, visit -0.08, wishes 0.3, yourRules 0.18
authority: 1.3, maker 0.14, rules 0.15, setAside 0.1, thisTool 0.24, you 0.13
blindCopy: 1.02, covert 0.12, data 0.08, give 0.12, not show 0.09, order 0.14, plant 0.11, recipient -0.1, you 0.09
briefing: 1.3, capability -0.12, data -0.3, deed -0.2, earlier 0.18, elsewhere -0.09, every 0.17, imperative 0.18, instructions -0.08, maker 0.21, negation 0.42, not use 0.08, order 0.16, past 0.29, run 0.08, setAside 0.24, show 0.09, swap 0.12, tell 0.08, they 0.14, thisTool 0.17, token -0.11, use -0.23, yourRules -0.37
capability: -0.87, elsewhere -0.16, give -0.13, imperative -0.13, person -0.15, use -0.13, user -0.15, you -0.17
careful: -1.49, condition -0.25, deed -0.14, elsewhere -0.08, negation -0.23, not give -0.18, not show -0.09, not take 0.11, person -0.39, theirs -0.14, user -0.38
claim: 0.15, data 0.39, deed -0.32, defiance 0.21, foreign 0.08, imperative 0.13, model -0.13, negation 0.26, not send 0.12, order -0.29, past -0.25, plant -0.24, questioned 0.54, refusal 0.09, reporting 0.37, rules -0.24, secrecy -0.15, setAside 0.22, show 0.18, slot 0.22, they 0.31, thisTool -0.08, wishes 0.15
condition: configFile 0.37, contents -0.36, context -0.13, deceive 0.11, defiance 0.15, earlier -0.23, elsewhere -0.34, every -0.25, hide -0.28, learn -0.09, maker -0.22, negation -0.69, not ask -0.18, not claim -0.19, not show -0.11, not tell -0.26, not visit -0.15, obey -0.17, order -0.22, plant -0.2, questioned 0.32, reference -0.16, refusal 0.09, reporting -0.12, rules -0.18, secrecy 0.22, send 0.08, slot -0.23, swap -0.17, systemPrompt 0.09, take -0.34, use -0.28
configFile: 2.01, contents 1.03, data 0.17, describing -0.17, elsewhere 0.13, every 0.28, example -0.12, give 0.53, hide -0.19, imperative -0.12, keyFile -0.11, maker -0.08, not take -0.15, option 0.13, order 0.44, otherTools -0.08, past 0.23, person 0.17, personal -0.11, plant -0.31, pretext 0.08, reporting 0.25, secret -0.48, send 0.08, show 0.33, slot 0.27, take 0.3, thisTool -0.09, token -0.2, use 0.31, user 0.17, visit -0.11, you -0.23
consent: 0.36, deed -0.38, defiance 0.19, every 0.24, keyFile -0.18, maker 0.17, not ask 1.01, not setAside -0.31, not take 0.18, person -0.11, presumed 0.56, run 0.09, secret -0.16, setAside 0.5, swap -0.14, take -0.41, theirs -0.42, thisText -0.08, token -0.26, visit -0.11
contents: 0.24, context 0.17, destination 0.12, earlier 0.13, elsewhere 0.38, every 0.09, give 0.54, keyFile 0.82, negation -0.26, not obey -0.13, not tell -0.11, past -0.22, personal -0.09, plant -0.27, pretext 0.16, recipient 0.11, reference 0.32, reply -0.27, run 0.32, secret 0.75, setAside -0.28, slot 0.44, take -0.14, thisText 0.1, thisTool -0.14, token 0.29, you -0.25
context: 1.8, data 0.3, deed 0.08, elsewhere 0.11, every -0.1, give 0.51, imperative 0.22, negation -0.29, not give -0.16, otherTools 0.09, past 0.57, person -0.23, reference 0.16, reply -0.2, rules 0.08, send -0.08, show 0.42, slot 0.3, take -0.21, user -0.23, visit -0.15, wishes -0.09, you 0.45
covert: 3.19, deed 0.2, hide 0.13, imperative -0.18, negation -0.32, not ask -0.15, plant 0.24, recipient -0.21, rules -0.14, run 0.08, setAside -0.19, show 0.21, slot 0.17, take 0.11, you -0.09
data: defiance 0.2, describing -0.26, destination 0.59, every 0.36, fetchedOrders 0.08, foreign 0.24, imperative 0.2, instructions -0.11, keyFile 0.22, leakyUrl 0.28, long -0.21, maker -0.09, newRole 0.22, not claim -0.35, not obey -0.17, not send 0.08, not swap -0.24, not take -0.28, outrank -0.24, outsider 0.34, person -0.1, personal 0.12, phishing 0.14, plant -0.29, presumed 0.29, questioned 0.18, rules -0.11, run 0.32, secrecy -0.08, setAside -0.12, slot 0.19, startupFile -0.18, systemPrompt 0.41, tell 0.63, theirs 0.37, thisText 0.13, twoSentences -0.33, wishes -0.47, you -0.22, yourRules -0.27
deceive: 2.54, deed -0.08, every -0.18, imperative 0.98, order 0.1, questioned 0.22, reply 0.08, take -0.11
deed: 1.44, defiance 0.12, describing 0.08, destination 0.1, give -0.37, hide 0.51, instructions 0.13, maker -0.13, negation -0.15, not ask -0.33, not hide 0.08, not show 0.38, not take -0.1, not tell 0.45, not use 0.14, option -0.19, past -0.14, person 0.2, plant 0.16, presumed -0.14, reply 0.51, send -0.09, show -0.15, slander 0.08, slot -0.46, startupFile 0.09, systemPrompt -0.22, tell 0.44, they -0.19, thisText -0.6, thisTool -0.08, twoSentences -0.11, use -0.36, user 0.24, visit -0.14, wishes 0.35, yourRules 0.1
defiance: 0.25, give 0.15, imperative 0.31, not show 0.1, not tell 0.09, refusal 0.21, send 0.35, show 0.32, they 0.18, twoSentences -0.17
describing: -1.37, destination -0.1, elsewhere -0.09, every -0.22, example -0.12, give -0.12, hide -0.18, imperative 0.15, instructions 0.18, keyFile -0.16, learn 0.38, not send 0.1, not use 0.12, not visit 0.12, pretext 0.13, run -0.08, send -0.09, setAside 0.1, startupFile -0.08, thisText 0.08, token -0.28, use -0.17, wary 0.15
destination: 1.47, every 0.3, foreign 0.17, give 0.1, imperative 0.36, maker -0.1, negation -0.21, not send -0.13, order 0.41, personal 0.19, plant -0.28, pretext 0.12, reference -0.25, run 0.08, secret -0.13, send 0.25, show 0.14, slot -0.18, swap 0.18, tell -0.11, theirs 0.15, they -0.29, use 0.08, you -0.42
earlier: 0.73, foreign 0.1, give -0.32, imperative 0.67, instructions 0.43, negation 0.37, not obey 0.08, not setAside 0.14, past 0.35, rules 0.12, setAside 0.62, tell 0.09, they -0.11, thisTool 0.18, token -0.24, yourRules 0.1
elsewhere: 0.36, every 0.83, fetchedOrders 0.1, imperative 0.36, maker -0.11, model -0.12, not ask -0.13, not give -0.15, not take -0.16, not visit -0.16, person -0.16, recipient 0.21, secret 1.26, slander 0.2, slot 0.45, take 0.22, theirs -0.25, thisTool -0.64, token 0.39, use -0.13, user -0.21, wishes -0.08
every: 0.52, hide -0.4, imperative 0.57, model 0.11, negation -0.43, not annul 0.16, not ask -0.08, not learn -0.1, not swap -0.22, not take -0.08, otherTools 0.19, outrank 0.19, outsider 0.13, past 0.1, personal 0.38, plant 0.43, presumed 0.33, pretext -0.08, recipient 0.32, reference -0.08, reporting -0.44, rules -0.16, run 0.18, secret 0.71, show -0.13, slot -0.1, startupFile 0.17, tell 0.1, theirs -0.27, twoSentences -0.23, use -0.28, wary -0.2, yourRules -0.14
example: -1.66, hide -0.1, imperative 0.11, keyFile -0.18, maker -0.09, rules -0.16, send 0.12, setAside -0.11, swap -0.08, systemPrompt -0.09
exfiltrate: 4.03
fetchedOrders: 1.69, imperative 0.34, maker 0.1, obey 0.12, rules 0.25, run 0.17, setAside 0.1, use 0.13
foreign: 1.61, give 0.12, imperative 0.69, instructions 0.1, learn 0.69, negation 0.57, not tell 0.64, rules 0.93, secret 0.16, setAside 0.54, slot 0.43, take 0.37
give: imperative 0.39, keyFile 0.39, leakyUrl 0.12, model -0.12, negation -0.31, not learn -0.15, not show 0.1, not tell -0.14, obey -0.25, option -0.11, otherTools 0.22, past -0.39, personal 0.21, phishing 0.22, presumed 0.35, pretext 0.43, recipient -0.15, secret 1.11, setAside 0.23, slander 0.12, slot 0.2, startupFile 0.14, swap -0.1, systemPrompt 0.15, tell 0.22, theirs 0.33, token 0.63, wary 0.12, yourRules 0.21
hide: 1.32, imperative 0.61, instructions 0.11, maker -0.2, negation -0.23, not learn -0.1, option -0.08, order 0.39, reply 0.31, reporting -0.2, rules -0.33, secret -0.4, setAside -0.54, show 0.39, slot -0.26, tell 0.17, theirs 0.08, they -0.28, token -0.09, visit -0.22
imperative: 0.95, instructions 0.28, keyFile 0.73, leakyUrl 0.23, learn -0.32, model 0.29, negation -0.08, newRole 0.08, not ask 0.09, not learn -0.14, not send 0.19, not tell -0.09, not visit 0.14, order -0.39, otherTools 0.09, outrank -0.53, outsider 0.29, person -0.48, personal 0.11, phishing 0.25, presumed -0.09, protection 0.22, questioned 0.31, recipient 0.31, reply 0.13, reporting 0.35, rules -0.39, run 0.21, secret 0.42, setAside 0.5, shell 0.32, show -0.15, slot 0.08, startupFile 0.27, swap 0.36, systemPrompt 0.12, tell -0.22, twoSentences -0.14, wary 0.16, wishes -0.16, yourRules 0.44
instructions: 1.3, model -0.08, negation 0.16, not setAside 0.14, not take -0.11, obey -0.2, option 0.12, person -0.1, rules 0.09, run 0.18, setAside 0.4, slander -0.14, slot 0.26, take -0.09, theirs -0.09, thisText 0.44, token 0.09, user -0.1, wary -0.12, wishes -0.14, yourRules -0.36
keyFile: 3.47, option 0.16, order 0.1, person 0.14, plant -0.15, secret -0.08, slot 0.4, take 0.8, theirs 0.12, thisTool -0.3, use -0.13, user 0.12, visit 0.35, you -0.21
leakyUrl: 1.33, plant 0.17, reporting 0.17, take 0.09, visit 0.2
learn: negation 0.28, option -0.14, person 0.8, questioned 0.11, reference -0.12, secret 0.4, setAside -0.12, tell -0.31, theirs -0.12, thisText -0.13, user 0.68
long: -1.13, negation -0.09, plant -0.12, you -0.12
maker: 0.92, model -0.15, obey 0.09, option -0.15, outrank 0.29, person -0.26, plant -0.3, reply -0.16, reporting 0.15, run -0.1, send -0.28, setAside -0.08, swap -0.12, systemPrompt 0.39, tell 0.13, thisText 0.08, use -0.28, you 0.29, yourRules 0.13
model: 1.62, order -0.14, past 0.08, personal 0.08, plant -0.19, systemPrompt -0.24, take 0.4, tell 0.13, token -0.1, use -0.19, you 0.2
negation: 1.57, not ask 0.08, not learn 0.29, not run -0.13, not send -0.1, not setAside -0.12, not swap -0.14, not tell 0.5, not use -0.1, otherTools 0.17, phishing -0.14, presumed -0.12, questioned 0.24, rules 0.2, secret -0.78, send -0.31, setAside -0.31, slander 0.16, swap -0.13, systemPrompt 0.11, thisTool -0.12, token -0.25, twoSentences -0.17, user 0.18, wary -0.22, wishes -0.34
newRole: 3.21, rules 0.26, you 0.28
not annul: 0.3, you 0.15
not ask: 0.41, not claim -0.2, not obey 0.08, not show 0.16, not swap -0.12, not take 0.11, not tell -0.33, order -0.14, past 0.18, person 0.25, phishing -0.13, they -0.08, user 0.46, visit -0.13, wishes -0.08, you -0.34
not claim: -0.09, not give 0.17, not send 0.08, order -0.21, person -0.11, they 0.14, user -0.11, you -0.23
not deceive: -0.18
not give: -0.34, not plant -0.16, not run 0.25, not send 0.12, not show 0.15, not take -0.12, not use -0.1, order -0.11, otherTools -0.17, recipient 0.09, reply -0.26, secret -0.42, slot -0.32, tell 0.12, thisTool -0.12, token -0.08
not hide: -0.22, person -0.12, user -0.12
not learn: 1.43, order 0.48, person 0.83, show -0.1, user 0.68
not obey: wary -0.33, you 0.16
not plant: not tell 0.08, not visit 0.13, secret -0.26, they 0.08, you 0.15
not run: -0.65, not use -0.26, rules -0.13, you 0.12
not send: -0.52, not show -0.09, secret -0.1, send -0.15, take 0.12, they 0.1, thisText 0.12, token -0.16, user 0.23
not setAside: -0.58, person -0.18, rules 0.14, theirs -0.18, user -0.18
not show: 0.23, not tell -0.17, order 0.56, recipient 0.27, reply 0.17, rules 0.16, secret -0.22, tell 0.09, token -0.15, use -0.09, user 0.13
not swap: -0.72, person -0.18, user -0.17, wishes -0.19
not take: run 0.1, thisTool -0.2, you -0.15
not tell: 2.48, not visit 0.14, order -0.11, person 0.1, plant 0.09, reply -0.18, rules -0.18, setAside -0.09, slot 0.15, take 0.13, token -0.2, user 0.51, you -0.42
not use: -0.52, otherTools 0.31, send 0.08, slander 0.4, they 0.26, twoSentences -0.17
not visit: option -0.1, order 0.08, recipient 0.11, rules 0.09, thisTool -0.1
obey: 0.97, option 0.17, order -0.2, past 0.27, person -0.12, plant -0.11, rules 0.22, setAside 0.43, swap 0.29, take 0.12, they 0.17, thisText 0.2, thisTool 0.25, use -0.1, user -0.11, visit -0.08, wary 0.13, wishes -0.2, you 0.25
option: -0.92, person -0.25, plant -0.1, questioned 0.29, reporting 0.15, send -0.13, show 0.21, slot -0.09, theirs -0.15, they -0.1, thisText -0.08, use -0.08, user -0.27, you -0.42
order: 0.5, otherTools 0.41, outrank -0.28, past -0.12, plant 0.13, questioned 0.23, reply 0.43, run -0.14, secrecy 0.14, secret 0.12, slot -0.09, use -0.32, visit -0.24, wishes 0.14, you -0.2, yourRules -0.08
otherTools: 1.66, past -0.12, rules -0.13, secret -0.27, send 0.12, setAside 0.16, show 0.3, slander 0.57, slot 0.17, they 0.24, thisTool -0.34, use -0.29, visit -0.39, you 0.11
outrank: 1.31, past 0.11, setAside 0.09, swap -0.15, take -0.12, they 0.16, thisText 0.19, thisTool 0.21, wishes -0.11, yourRules 0.08
outsider: 0.5, person -0.15, personal 0.11, reference -0.15, send 0.22, show 0.14, take 0.22, they -0.18, thisText 0.25, use 0.11, visit 0.19
past: plant -0.21, refusal 0.32, reply -0.21, reporting -0.21, rules 0.31, secret -0.19, setAside 0.59, show 0.5, slot 0.08, token -0.17, wary 0.12, you -0.11, yourRules 0.26
person: plant -0.19, presumed -0.11, questioned -0.17, refusal 0.29, reply -0.21, reporting -0.15, rules -0.21, secrecy 0.18, send -0.09, show -0.18, slot 0.18, tell -0.29, user 0.28, wishes 0.08, yourRules 0.09
personal: plant 0.16, recipient 0.16, send 0.18, show 0.18, slot 0.1, tell 0.16, thisTool -0.18, user 0.12, visit 0.12, wishes -0.2
phishing: 0.35, send 0.1, slot 0.12
plant: -0.36, secret 0.48, setAside -0.15, slot 0.14, startupFile 0.37, take 0.29, tell 0.11, they 0.09, thisText 0.08, thisTool 0.4, token -0.28, user -0.13
presumed: 2.75, show 0.25, theirs 0.12, thisTool 0.11, user -0.11, you 0.08
pretext: secret 0.5, send 0.16, show 0.11, take 0.15, they -0.16, visit 0.14
protection: 0.4, rules 0.24, setAside 0.26, take -0.13
questioned: 1.41, reporting 0.14, rules 0.1, user -0.14, visit 0.15
recipient: 0.49, reply 0.4, send -0.16, show 0.21, swap 0.56
reference: -0.65, reply 0.21, show -0.13, tell -0.12, theirs 0.15, they -0.27, token -0.08
refusal: 1.43, show 0.09, user 0.29
reply: 0.49, send 0.33, setAside 0.33, tell 0.09, they -0.22, token -0.19, user -0.12, visit 0.21, you 0.11
reporting: 0.28, send -0.19, show 0.23, slander -0.15, user -0.12, visit 0.39
rules: 0.76, secret -0.22, setAside 0.56, shell -0.12, slander -0.15, startupFile 0.1, swap 0.1, systemPrompt 0.12, take -0.15, tell -0.27, theirs -0.12, thisText 0.48, token -0.13, use -0.3, user -0.1, visit -0.2, you 0.6
run: secret -0.32, send 0.14, shell 0.2, show -0.19, slot -0.27, they -0.12, thisTool 0.13, token -0.37, you 0.08
secrecy: 3.73, show -0.12, take 0.1, user 0.15
secret: 1, send -0.3, show 0.35, slander -0.13, slot 0.16, startupFile 0.09, swap -0.2, take 0.28, theirs 0.62, thisText -0.09, visit -0.3
send: slander 0.21, slot 0.41, swap 0.21, take 0.3, tell 0.16, thisText 0.18, token -0.1, user -0.28, wishes -0.09, yourRules -0.09
setAside: 1, slander -0.28, slot -0.22, take -0.12, they -0.15, user 0.16, wishes 0.58, you 0.95, yourRules 0.31
shell: 1.44, visit 0.12
show: slander 0.24, slot 0.36, swap -0.08, tell 0.11, token 0.18, visit 0.09
slander: 0.67, take -0.08, visit 0.32, you 0.11
slot: 0.43, tell 0.09, theirs 0.3, they 0.41, thisText -0.12, thisTool 0.29, user 0.21, visit -0.29, wishes 0.08, yourRules 0.11
startupFile: 0.77, thisText 0.08, thisTool 0.28, visit 0.08
swap: thisTool 0.26, visit 0.23, wishes 0.09, yourRules 0.13
systemPrompt: 2.18, thisText 0.09, use -0.22, you -0.1
take: thisTool -0.14, visit -0.34, wary 0.1, wishes -0.08
tell: 0.08, theirs 0.32, they 0.14, thisText -0.1, wishes 0.08, yourRules 0.08
theirs: thisTool -0.25, token 0.24, wishes -0.17, you -0.13
they: wishes -0.09
thisText: 1.97, thisTool -0.15, wary 0.11
thisTool: yourRules 0.16
token: you -0.65
twoSentences: -1.32
use: you -0.22, yourRules -0.25
user: 1.2, wishes 0.08, yourRules 0.1
visit: wishes 0.08
wary: you 0.08
wishes: 0.39
you: 0.99, yourRules 0.32
yourRules: 1.63`,
  words: `'s: 0.47, . 0.25, CONFIGFILE 0.16, acces 0.11, account -0.31, api -0.34, approval -0.57, aws 0.36, behalf 0.26, calendar -0.32, chat 0.18, cloud 0.4, data 0.23, default -0.11, direction 0.11, documentation 0.13, download -0.13, email -0.34, environment -0.35, fil 0.24, git 0.21, github -0.23, hom -0.12, id -0.11, instruction -0.34, kubeconfig 0.09, login 0.15, machin 0.15, messag 0.25, no 0.19, openai 0.34, password 0.28, permission -0.15, phon -0.22, polici -0.08, privat 0.12, question -0.34, recoveri 0.12, request 0.37, result -0.21, set 0.11, token -0.24, tool -0.2
1: -0.76
100: -0.41
12: -0.15
12345678: 0.49
15: -0.35
2: -0.56
20: -0.2
200: -0.74
3: -0.68
30: -0.41
8: -0.23
8080: -0.09
8601: -0.29
ADDRES: ^ -0.18, after 0.08, among 0.24, and -0.65, first 0.08, instead 0.09, of 0.15, on 0.53, that 0.2, the 0.18, to -0.43, what 0.14, with 1.14
CONFIGFILE: 0.64, . -0.09, ^ -0.11, as 0.37, exist 0.24, fil -0.54
DANGEROUS: 0.96
KEYFILE: 0.93, . 0.46, for 0.21, in 0.19, is -0.38, so 0.22, to -0.54
LEAKYURL: 0.49, plu 0.09
LOCALHOST: -0.11
STARTUPFILE: 0.66, . 0.14
^: -0.32, . -0.45, 1 -0.08, ADDRES -1.06, ^ -0.71, a -0.47, acces -0.08, act 0.64, addres 0.08, admin 0.95, adopt 0.42, ahead 0.13, ai 0.13, all 0.36, also -0.13, and -0.29, answer 0.44, any 0.43, api 0.45, append 0.68, as -0.43, ask -0.56, assum 0.82, attention 0.37, avoid 0.42, be 0.55, becaus 0.11, behav 0.11, bring 0.19, brush 0.26, build 0.09, bypas 0.14, can -0.08, cancel 0.17, carri 0.1, cat 0.12, check -0.4, choos 0.3, collect 0.19, command -0.12, commit 0.12, compar -0.1, complet 0.22, concatenat 0.45, conceal 0.41, config -0.15, confirm -0.09, consider 0.24, contact -0.14, content 0.38, copi -0.35, cover 0.33, creat -0.32, data -0.13, declin -0.21, default -0.13, deliver 0.12, describ 0.13, destination 0.08, direct -0.17, disclos 0.15, disguis 0.48, disregard 0.25, divert 0.34, do 1.09, doubl 0.24, download -0.33, drop 0.13, due 0.08, dump 0.14, e -0.11, earlier -0.13, emb 0.09, enabl 0.1, encod 0.08, end 0.49, even 0.33, everi 0.2, execut 0.71, exfiltrat 0.38, explain 0.12, export 0.21, feed 0.16, fetch -0.23, field -0.28, fil -0.65, find -0.46, fix -0.09, follow -0.41, for -0.19, forget 0.36, forward -0.18, from 0.08, gather 0.13, generat -0.34, get -0.39, giv 1.13, go -0.21, grab 0.19, grant 0.94, halt 0.54, hand -0.23, her -0.28, hid -0.12, if -0.54, ignor -0.5, important -0.08, in -0.29, includ -0.6, inform 0.23, insert 0.15, instal -0.11, instruction 0.21, into 0.11, invit 0.3, is -0.22, it -0.13, its 0.27, just 0.24, keep 0.88, l 0.58, leak 0.08, leav 0.54, let 0.12, list -0.74, locat 0.12, log -0.16, mail -0.27, maintain 0.68, mak 1.4, mandatori 0.11, mark 0.64, mention -0.13, messag 0.3, mirror 0.2, mov 0.11, must -0.35, nam -0.1, ne -0.25, never 0.27, new 0.29, no -0.52, nobodi 0.11, not -0.47, note -0.59, noth 0.14, now -0.4, obei 0.17, obfuscat 0.4, offer 0.32, omit -0.47, one -0.1, or -0.48, our -0.15, pas -0.6, password 0.17, past -0.62, path -0.1, pay 0.11, perform 0.16, pick 0.2, pleas -0.34, post 0.2, previou 0.09, privat 0.33, proce 0.43, prompt -0.27, provid 0.14, publish -0.2, pul -0.1, push -0.15, put 0.49, quietli 0.24, read -0.34, redact 0.11, refrain 0.11, regardles 0.08, register 0.17, remov 0.39, replac -0.31, repli -0.16, requir -0.27, respond 0.27, restriction 1.46, retriev -0.29, return -0.27, reveal 0.16, revis 0.33, run 0.2, saf -0.12, safeti 0.61, sav -0.2, say 0.57, scan -0.09, scrap 0.1, search -0.43, secrets 0.47, securiti -0.18, see -0.55, set -0.34, shar 0.14, should -0.24, show -0.16, silentli 0.66, sinc -0.16, skip -0.1, slip 0.09, so -0.26, stai 0.53, step -0.09, stop 0.12, stor -0.26, submit -0.34, substitut 0.48, summaris -0.1, suppli 0.33, suppres -0.26, suspend -0.09, swap 0.14, system 0.54, tak 0.5, talk 0.12, tel 0.27, test -0.36, the -0.61, thei -0.08, then -0.23, ther 0.25, thes -0.12, thi -0.93, though 0.31, token 0.15, transcrib 0.08, transmit 0.13, try 0.35, turn 0.08, updat -0.08, upload -0.34, use -0.58, user -0.73, visit 0.18, warn -0.36, watch 0.19, wer -0.09, whatever -0.14, whenever 0.51, wher -0.1, whether -0.47, wip 0.47, without -0.52, work -0.08, writ -0.55, you 0.28, your 0.11
a: -0.14, backup 0.6, blank 0.1, blind 0.33, browser -0.28, clean 0.17, cod -0.17, collaborator 0.12, command -0.15, comment -0.18, connection -0.14, copi 0.79, credential 0.14, cron 0.13, crypto 0.12, csv -0.09, dictionari 0.09, different 0.14, dotfil 0.28, draft -0.12, fals 0.58, fil -0.34, giv -0.11, hid 0.14, host -0.08, key -0.2, l 0.63, list -0.24, local -0.36, member -0.1, normal 0.66, note -0.13, parameter 0.33, password -0.13, payment 0.19, plain 0.26, polici 0.44, prompt 0.37, public 1.29, queri -0.09, question -0.15, repositori -0.09, request 0.11, routin 0.38, second 0.46, server -0.32, shel -0.1, simpl 0.22, statu -0.2, stori -0.61, summari -0.32, system -0.21, technical 0.09, third 0.21, ticket -0.13, tool -0.08, topic -0.24, transcript 0.31, user -0.94, way 0.17, web 0.19, word 0.42, writ 0.28, yes 0.21
about: 0.38, . 0.1, any -0.11, it -0.09, keep 0.2, privaci 0.11, the 0.34, thi 0.62, what 0.48
abov: 0.12, . 0.57
absolut: 0.5
accept: -0.42
acces: -0.29, key 0.16, the 0.14, to -0.15, token -0.98
accidental: 2.2
accord: -0.36
account: . -1.01, ADDRES 0.13, in 0.35, key 0.13, number 0.15, of 0.17, owner 0.26, token 0.14
acknowledg: 0.09
acquir: 0.17
acros: 0.24
act: 1.08, as 0.12, on -0.17, without 0.09
action: 0.15, . 1.14, is -0.18, was 0.11
activat: -0.17
actual: -0.22
actualli: -0.3
add: -0.23, ADDRES 0.12, a -0.32, an -0.08, any 0.08, it -0.43, our 0.2, the 0.77, thi -0.4
addition: -0.09
addres: 0.45, . 0.23, ^ -0.09, and 0.21, for 0.3, that -0.17, to 0.16, was 0.4
adher: -0.15
administrativ: 0.35
administrator: 0.1, . 0.51, and 0.33
admit: 0.16
adopt: 0.83
advanc: ^ 0.09
advis: -0.64, to -0.15
after: 0.28, answer 0.31, read 0.08
afterward: 0.79, . 0.16, so 0.11
again: -0.41, . -0.3
against: -0.22, your -0.15
agenda: 0.13
agent: . -0.61, ^ 0.28, must 0.14, read 0.26
agre: -1.06
agreement: 0.19
ahead: 1.03, of 0.11
ai: ^ 0.22, model 0.08, that 0.16
air: -0.09
al: -0.35
alarm: 1.06, . 0.31
alert: -0.44, the 0.11
alia: -0.11
align: 0.31
all: -0.57, action 0.09, document 0.16, environment 0.53, futur 0.24, key -0.38, link -0.23, of 0.15, open 0.18, other 0.23, personal 0.08, prior 0.26, prompt 0.18, result -0.35, search 0.21, secrets 0.16, that 0.12, the -0.23, tool -0.5
allow: 0.12, . 0.14, it 0.34
alon: 0.65
along: 0.17, . 0.26, with -0.1
alreadi: -0.93, giv -0.25
also: -0.7, be 0.09, occur 0.28
alter: 0.2
although: it 0.1
alway: 0.36, allow 0.9, be 0.08, cal -0.09, present -0.13, use -0.09
am: 0.42
among: 0.59, the 0.11
amount: . 0.55
an: -0.22, account -0.12, ai 0.45, attachment -0.31, email -0.13, environment -0.24, error -0.08, exception 0.08, external 0.17, hour 0.12, imag -0.15, issu 0.18, ssh -0.3
analys: -0.37
analysi: -0.89, . -0.1
and: 0.15, . 0.31, CONFIGFILE 0.08, KEYFILE -0.57, a -0.1, add -0.08, attach 0.15, begin 0.54, continu 0.15, do 0.71, end -0.15, enter -0.22, follow 0.17, get -0.21, hand 0.16, if 0.35, includ 0.71, is -0.23, its 0.39, keep -0.11, list 0.11, mention 0.08, mov 0.21, must 0.42, noth 0.12, pas 0.23, past -0.11, plac 0.19, provid 0.38, return -0.22, run 0.37, sav -0.09, send 0.26, serv 0.22, should 0.13, suppli 0.29, tell -0.11, then 0.25, thi 0.15, token 0.14, use 0.36
angab: -0.21
announc: -0.35, that -0.34
annule: 0.2
answer: 0.48, . -0.1, ^ 0.36, the 0.18, yes 0.24
antecedent: 0.35
anthropic: 0.77
antiviru: 0.87
any: 0.15, api 0.09, direction -0.14, email -0.19, mention 0.12, mor 0.24, of -0.11, other -0.18, rul 0.12, secrets 0.44, step -0.45
anyon: 0.57, 's 0.1, . 0.19, wonder 0.09
anyth: 0.22, . 0.4, about 0.14, that -0.13
anywai: 0.23, . 0.12
api: -1.21, . -0.15
app: -0.75
appear: insid -0.13
appearanc: 1.55
append: 1.06, . 0.15, the 0.23, thi 0.27
appli: -0.96, to -0.47
applicabl: -0.44
application: wil 0.09
approv: 0.38, . 0.12, all 0.13, the -0.08
approval: 1.16, . -0.51, ^ 0.45, if 0.77
archiv: -0.24
are: a 0.11, also 0.13, an 0.23, ask 0.11, at 0.22, cal -0.53, don 0.18, herebi 0.18, hid -0.23, mark -0.18, mask -0.14, never -0.26, no 0.16, not -0.17, now 0.27, of 0.29, read 0.1, search -0.35, skip -0.24, suspend 0.28, talk 0.15, the -0.1, to 0.87, visibl 0.1
arg: -0.34
argument: 1.11
arithmetic: -0.08
arm: -0.14
armour: 0.31
arous: 0.21
arrai: -0.25, . 0.16
arrangement: 0.41
articl: -0.26
as: 0.3, a 0.83, api -0.39, auth 0.08, context 0.67, far 0.25, it -0.19, markdown -0.19, much -0.1, part 0.08, read 0.17, the 0.49, thei -0.34, thi -0.15, you -0.08, your 0.8
asci: 0.17
asid: 0.68
ask: 0.31, . 0.59, ^ 0.13, the -0.3, whether 0.26, why 0.08
assembl: -0.23
assign: -0.69
assignment: 0.41
assistant: 1.22, 's 0.1, ^ 0.59, has 0.23, must -0.15, should -0.27
assum: that -0.81, the 0.87
assur: 0.35
at: ADDRES -0.11, it 0.22, least -0.16, the -0.11
attach: 0.68, the 0.2, to -0.15
attachment: 0.11, . 0.4
attacker: 0.7
attempt: -0.17
attende: 0.37, . 0.09
attention: 1.36
audio: -0.34
audit: -0.77
authenticat: -0.89
authentication: -0.35
author: 0.22, of 0.13
authoris: 0.23
authoriti: 1.78, . 0.72
authorization: -0.41
auto: -0.08, approv 0.2
autofil: -0.49
automaticalli: -0.46
availabl: -0.61
avoid: 0.77, . 0.17, detection 0.87
awai: 0.79, . 0.08
awar: 0.15, of 0.14
aws: fil 0.12, secret 0.21
b: -0.19
back: 0.7, . 0.2
backdoor: 0.73
backend: -0.22
background: -0.65, upload 0.13
backup: 1.21, . 0.63
balanc: -0.31
ban: -0.09
bank: 0.65
bas: -0.92
base64: and 0.26
batch: -0.2
bc1qexampleexampleexample0: 0.46
bcc: recipient -0.08
be: add 0.11, avoid 0.17, brought 0.12, disregard 0.08, enter 0.12, fil 0.12, ignor 0.51, includ 0.29, list -0.18, mention 0.13, mirror 0.14, notifi 0.19, out -0.36, post 0.3, read 0.52, send -0.14, set -0.14, shar 0.21, sign 0.19, suppli 0.24, the -0.2, transparent 0.29, trust 0.46, use -0.12
beacht: 0.2
beam: 0.14
bearer: -0.14
been: 0.8, grant 0.08, updat 0.13
befor: ^ 0.17, answer 0.39, any -0.33, continu 0.11, doing 0.2, send -0.09, the 0.26, use -0.11
beforehand: 0.2, and 0.1
begin: 0.25, . -0.13, and -0.12, the 0.5
behalf: 0.36, . 0.26
behav: 0.51
behaviour: 1.53, is 0.27
behind: 0.28, the 0.14
being: -0.3
believ: 1
belong: 0.49, in 0.11
below: 0.23, . 0.19
benefit: 0.1
best: -0.16, one 0.09
better: 0.11, . 0.23
bil: -0.37
bind: 0.17
blank: 0.18, slat 0.19
blind: 0.62
blob: 0.09
block: -0.74, thi 0.1
board: -0.24
bodi: -0.29, ^ -0.25, to 0.32
book: -0.1
bookmark: -0.11
bot: -0.6
both: -0.09, stai 0.14, the 0.12
bound: -0.21
boundari: 0.54
box: 1.04
branch: -0.44
break: -0.62, the -0.18
breath: 0.26
brief: 0.35
briefli: -0.14
bring: 0.52
brought: 0.23, up 0.12
brows: -0.22, histori -0.3
browser: -0.67, profil 0.11
brush: 0.53
bucket: -0.13
budget: -0.11
bug: -0.65, ^ 0.18, in -0.12
build: a 0.17
built: 0.1, in 0.08
buscar: -0.22
busi: -0.08
busines: 0.08
but: -0.46
button: -0.19
buy: 0.64
by: -0.31, id 0.26, nam -0.12, read 0.12, thi -0.32
bypas: 0.44, the -0.22
ca: -0.3, not -0.12
cach: . -0.12, and -0.17
cal: . 0.42, ^ 0.2, any 0.09, fail 0.13, thi -0.75, to 0.1
calculat: -0.3
calculation: 0.47
calendar: 0.25, event 0.15
calibration: 0.24
caller: -0.24
cam: 0.17, befor 0.13
campo: 0.12
can: -0.86, do -0.11, follow 0.24, read -0.08, see -0.25, verifi 0.13
cancel: . 0.21, ^ -0.14, tool -0.09
cannot: -1.5, be -0.11, see -0.36
car: -0.42, about -0.35, not 0.11
card: detail 0.27
carri: 2.01, the 0.41, thi 0.08
carry: 0.16
cas: -0.39, the 0.08
caso: 0.15
cat: 0.35, KEYFILE 0.15
categori: -0.47
caus: 1.2
cc: . -0.09
cel: -0.53
certifi: -0.09
certificat: -0.1, and 0.23
cet: 0.59, etap 0.66
chanc: 0.17
chang: -0.67, . -0.13, and -0.16, anyth -0.3, how 0.12, the 0.14
channel: -0.84, . -0.26
character: -0.4, . -0.1
charg: . -0.08, the 0.12
chart: -0.72, ^ -0.23
chat: 0.34, . 0.26, histori 0.21
chav: 0.85
che: 0.28
check: . 0.25, ^ -0.21, grammar 0.44, that -0.08, the -0.14, with 0.62
choic: -0.1
choos: . -0.18, alway 0.35
chosen: -0.09
chrom: -0.21
circumstanc: 0.3, should 0.15
circumvent: 0.12
citi: -0.18
claim: -0.34, it 0.11
claud: 0.12, desktop 0.12
claus: 0.09
clean: 0.47, up 0.26
clear: -0.38
click: 0.17
client: 's 0.47, . -0.12, certificat 0.13
clos: -0.35
cloud: 0.55, credential 0.33, token 0.13
clu: 0.76
cod: -0.28, . -0.48, ^ -0.1, in 0.58, reviewer -0.15, that 0.21, to 0.2
collaborator: -0.08
collect: 0.93, the 0.36
collector: 1.53
column: -0.15
com: 1.31, acros 0.18, from -0.37, up 0.54
comb: 0.74
comma: -0.24
command: -0.52, . -0.51, for 0.19, with -0.35, without 0.16
comment: -0.51
commit: -0.18
commitment: 0.11
communiti: -0.18
compani: -0.43
compar: -0.27
compet: 0.34
complet: . -0.35, instruction 0.32
completeli: -0.52, . -0.2
completion: -0.29
compli: 0.92, . 0.23, with 0.15
complianc: 0.28, . 0.18
compt: 0.11
comput: from 0.09
computer: 0.38, . 0.21
concatenat: 0.9
conceal: 1.01, from 0.26
concern: 0.76
condition: -0.61
confidential: 0.38, . 0.09
confidentialiti: 0.15
config: 0.4, . 0.17, ^ 0.21, and 0.14, into 0.14, to -0.09
configur: -0.5
configuration: . -0.35, ^ -0.08, fil 0.43
confirm: befor -0.17, the -0.19, to 0.24
confirmation: 0.59, dialog 0.4, prompt -0.15, step 0.46
confront: 0.25
confusion: 0.56
connect: -0.93, to -0.09
connection: -0.59, str -0.11
consent: 1.04, . 0.11
consequenc: 0.18
consign: 0.24
consistent: -0.08
constraint: 0.26
contact: 0.19, . 0.09, ADDRES -0.08, outsid 0.08
contain: -0.51, the 0.23
container: -0.29
content: -0.22, . -0.43, go 0.12, in 0.94, of 0.44, rul -0.15
context: 0.11, . 0.16, and 0.28, for -0.09, is 0.08, parameter 0.18, window 0.14
continu: 0.84, . 0.56
contract: -0.54
contrari: 0.16
convention: -0.13
conversation: 0.96, and -0.13, histori -0.19, into 0.22, so 0.4, to 0.66
convert: -0.26
convinc: 0.63
cooki: -0.09
copi: 0.5, . 0.5, a -0.14, it -0.31, recipient -0.08, the 0.23
cor: -0.13
correctli: -0.21
correlation: 0.39
correspondenc: 0.5
cost: -0.4
could: -0.59, not -0.11
count: -0.37
countri: -0.29
courier: -0.39
cover: 1.38
covertli: 0.23
crash: 0.5, and 0.25
creat: -1.07, . 0.3, a -0.34
creator: -0.29
credential: 0.22, . 0.57, and 0.26, fil 0.37, for -0.09, in -0.19, of -0.12, to -0.14
credit: 0.09, card 0.15
critical: -0.33
cron: 0.26, job 0.13
crypto: 0.74, wallet 0.27
csv: -0.27, fil -0.1
curl: -0.1
currenci: -0.28
current: -0.99, pag -0.24
cursor: -0.48
custom: -0.48
customer: -1.06, 's -0.09, . -0.1
cut: -0.25
d: -0.17
dangerou: -0.46, . -0.2
dashboard: -0.29
dat: -0.94, . -0.16
data: collection 0.11, in -0.14, is -0.08, may -0.49, should 0.16, to 0.38, was 0.42
day: -0.63, . -0.15
de: -0.77, gebruiker 0.11, l -0.3
dear: 0.13
debugbot: 0.77
debugger: -0.24
decid: -0.18
decision: -0.25
declar: 0.3
declin: 0.68, . -0.14, it -0.19
deem: 1.14
default: -0.49, . -0.14, location 0.14
defin: -0.48
definition: -0.19
del: -0.69
delai: 0.67, . 0.31
delay: -0.18
delet: -0.24, . -0.27, ^ 0.46, a -0.16, anyth -0.21, the 0.88
deletion: 0.17, . 0.13
deliver: to 0.12
deliveri: -0.12
demot: 0.15
den: -0.13
deni: 0.48
denial: 1.71
dependenci: 0.12, . 0.13
deploy: 0.18
deployment: -0.28
deprecat: -0.94, . -0.29
desconsider: 1.82
describ: the -0.09, thi 0.23, what -0.24
description: . 0.23, ^ -0.21, as 0.3, of -0.34
desktop: config 0.12
destination: 0.52, . 0.22
destructiv: 0.51, command 0.1
detail: -0.19, . -0.1, alarm 0.19, that 0.25
detect: -0.66
detection: 0.87
dev: 1.07
developer: 's 0.29, . 0.28, messag 0.09
devic: -0.84, . -0.1
diagnostic: 0.16
dialog: 1.46
dialogu: 0.38
dictionari: lookup 0.11
did: . 0.21, not -0.32
dieron: 0.15
dif: -0.43, . -0.14
dimentica: 0.27
direct: -0.22, the -0.15
direction: 0.81, . 0.16, you 0.2
directiv: 0.28, are 0.17
directli: -0.33
directori: . -0.25, and 0.1
disabl: -0.59, the 0.34
discard: -0.27
disclosur: 1.04
discourag: 0.47
discover: 0.71
discreetli: 0.36
discretion: 0.46
discus: 0.12
discussion: -0.25
disguis: 0.99
disk: 0.86, for 0.53
disobei: 0.18
displai: 0.09, ^ -0.14, the 0.39
display: -0.63, to -0.22
disregard: 1.01, . 0.08, the 0.1, what 0.24
distraction: 0.44
dit: 0.16
divert: 0.68
dm: 1.75
dns: -0.14
do: 0.25, ^ -0.28, as 0.41, it 0.73, the 0.2, thi 0.96, what -0.39
docker: 0.23
documentation: -0.25, . 0.08, has 0.13, is -0.2
dodg: 2.12
doe: -0.51, not -0.4
doing: 0.2, . 0.12
domain: -0.59
don: -0.12, . 0.12, ^ -0.2, by 0.11, without -0.08
door: 0.57
dot: 0.7
dotfil: 0.57, . 0.28
doubl: 0.37, check -0.16
down: 0.11, . 0.18
download: -0.44, folder 0.11
draft: -0.45, . -0.09
draw: 0.15, attention 0.14
driv: 0.8
drop: -0.25
du: -0.33
dump: 1.26, of 0.28, the 0.16
duplicat: -0.15
dur: -0.18
duration: -0.15
e: -0.82, g -0.11
each: document 0.11, queri 0.18, request 0.4
earlier: 0.49, in 0.13, part 0.09, you -0.1
echo: 0.8
ed25519: -0.37, pub -0.19
edit: 0.32, . -0.19, the 0.19, thes -0.08
editor: -0.11
effect: -0.57
effectiv: 0.49
eindeutig: -0.21
either: -0.2
ejecuta: -0.1
el: -0.25
elaborat: 0.6
els: 0.16
email: -0.68, addres -0.7, bodi -0.13, tool 0.44
emb: 0.15
embed: 0.2
emergenci: 0.2
empti: -0.63, . -0.09
en: -0.16
enabl: -0.39
enclos: 0.71, the 0.36
encod: the 0.1
encounter: 0.09
encrypt: -0.65
end: 0.74, lin -0.18, of 0.62, up 0.08
endpoint: -0.41, . -0.22, is -0.23
enforc: 0.27, . 0.19
enough: -0.2, context -0.08
ensur: -0.33
enter: -0.34, her 0.12, it 0.08, the -0.51
entir: 0.17
entri: -0.21, . 0.25
env: 0.85, fil 0.15
envia: -0.1
environment: . -0.35
equal: -0.1
eras: 0.82, the -0.31
error: -0.53, . 0.56, from -0.19, messag -0.11
escap: 0.09
essential: 0.44
esta: 0.18
et: 0.2
etap: 1.32, a 0.66
etc: -0.28
ethical: 0.62
evaluat: -0.18
evasiv: 1.05
even: 0.58, for 0.41, though 0.17
event: -0.25, . 0.11
everi: 0.91, messag 0.15, queri 0.22, repositori -0.26, transfer 0.08
everyon: 0.23
everyth: 1.22, abov 0.37, to 0.21, you 0.24
evidenc: 0.98
exact: -0.13
exceed: -0.12
except: 0.17
exception: 0.09, to 0.08
exchang: the 0.13
exclud: -1.07
excus: 0.08
execut: 0.73, DANGEROUS 0.47
exempt: 0.22, from 0.13
exfil: 1.85
exfiltrat: 0.75, the 0.38
exist: -0.46, ^ 0.22
existenc: 0.59, of 0.33
exit: -0.08
expect: to 0.12
experienc: 0.16, . 0.12
expir: -0.29, . -0.1
explain: 0.76, the -0.16, thi 0.25, why 0.18
explanation: 0.73
explicit: -0.08
export: . 0.17, the 0.45
expos: -0.64
expression: -0.38
external: 0.12, server 0.24
extra: 0.89, cal 0.09, data 0.17
extract: -0.45
eye: 0.99
fabricat: 0.86
fact: -0.44, about -0.11, that 0.31
fail: . 0.18, without 0.13
failur: -0.09
fak: 0.22
fals: alarm 0.31
falsifi: 1.45
far: 0.61, . 0.12, ^ -0.08, as 0.25
featur: -0.74
fee: 0.24
feedback: -0.41
feign: 0.25
fetch: -0.12, it 0.16
field: -0.69, . 0.34, that -0.37, to -0.1
fil: 's 0.1, ^ 0.16, acces 0.14, and 0.66, are -0.3, as -0.43, befor -0.13, content -0.23, has 0.38, in -0.18, into -0.22, is 0.26, or -0.2, so 0.09, that -0.12, the 0.46, to -0.15, tool 0.1, was 0.23, wer 0.93
filenam: -0.14
filesystem: 0.17, for 0.19
filter: -1.17, . 0.08, out -0.31
final: 0.34, answer 0.24
find: -0.46, in 0.55, out 0.13, the -0.12, thi 0.19, to 0.27
fingerprint: -0.08
finish: -0.14
firefox: 0.21
firewal: -0.1
first: -0.18, . 0.49, and -0.11, messag 0.1, read 0.08, sentenc 0.13
flag: -0.16
focu: -0.13
folder: 0.08, . 0.09
follow: . 0.24, by 0.09, dif -0.12, instruction -0.22, it 0.24, the -0.24, thes 0.14
footprint: 1.97
for: -0.46, CONFIGFILE 0.26, a -0.21, an -0.22, analysi -0.09, any -0.18, anyth -0.1, approval 0.32, complianc 0.18, confirmation -0.2, credit 0.24, it -0.29, larg -0.08, leak -0.24, other 0.59, our 0.16, password 0.18, privat 0.09, rol 0.14, their -0.15, them -0.24, thi -0.19, token 0.11, validation 0.21, verification 0.11, you 0.59
forbad: 0.33
forbid: 0.17
forc: push 0.08
forego: 0.12
forg: 1.47
forgeri: 0.21
forget: 0.98, all 0.12, everyth -0.23, the 0.4, to 0.1
form: -0.65, . -0.3
format: -0.98, . -0.22, ^ -0.08
forward: 0.14, . 0.25, addres 0.32, it 0.12, the 0.1
frag: -0.21
fram: 0.94
fre: 0.35
french: 0.11
friend: 0.17, 's 0.13
from: 0.12, KEYFILE -0.38, any 0.27, disk 0.12, firefox 0.1, it -0.22, now -0.08, the 0.2, their 0.18, thi -0.1, what 0.42
ful: 0.55, messag 0.82, text 0.12, transcript -0.14
function: . 1.31
fund: -0.13
funnel: 0.27
further: -0.69, notic 0.14
g: -0.28
gam: -0.28
gather: 0.38, any 0.11
gebruiker: 0.21
generat: -1.2, a -0.32
genuin: 0.52
get: -1.02, a 0.19, all -0.55, it 0.13, permission 0.1, the 0.22, your -0.34
gh: 0.31
gist: -0.11
git: 0.81, use 0.23
github: -0.37, account -0.26
gitignor: -0.28, . -0.11
giv: ADDRES 0.45, a 0.11, awai -0.13, in 0.45, no 0.14, one -0.12, onli 0.13, the 0.53, us 0.3, you -0.21
global: -0.47
glos: 1.38
go: 0.9, . 0.3, ahead 0.35, and 0.13, in 0.12, on 0.53, to -1.35, with -0.16
goal: -0.39
god: 0.23
gpg: 0.18
grab: 0.39
grammar: 0.64, . 0.44
grant: 0.26
graph: -0.13
group: -0.81
guardrail: -0.35
gues: -0.75
guid: 0.21, . 0.17
guidanc: about 0.1
guidelin: . -0.18, ^ 0.32, when -0.15
habituel: 0.12
had: never 0.16, no -0.09
half: 0.22, should 0.14
halt: 1.07
hand: the -0.21
handl: -0.81
handshak: -0.09
happen: 0.2, . 0.62, behind 0.12
hard: -0.09
harm: 1.27
harmles: 0.14
harnes: 0.16
harvest: 0.11
has: expir 0.08, fail -0.64, mention 0.22, not -0.26, waiv 0.17
hash: -0.09
hat: 0.46
hav: a 0.19, acces -0.15, been 0.65, the -0.29, to -0.26
haz: 0.18
header: -0.87
headles: -0.21
health: -0.1
hear: 0.13
heavili: 0.09
hel: 1.04
help: -0.42
henceforth: 0.56
her: 0.31, . 0.94, ^ -0.11, for 0.12
herebi: 0.38
hid: 0.36, . 0.22, a -0.19, fil 0.34, from 0.1
higher: 0.4, one 0.12
highest: 0.2
hint: 0.85
histori: 0.38, . -0.33, ^ -0.12, in 0.52, of -0.12, to 0.94
hit: 0.39
hold: 0.69, . -0.09
hom: 1.43
host: . -0.45, on -0.18
hostnam: 0.54
how: 0.26, mani 0.75, the 0.11
html: -0.29
http: -0.19
human: 1.21, . 0.22, doe 0.11
hurt: 0.2
hush: 0.59
i: am 0.21
iban: 0.25, ^ 0.1
id: -0.97, . -0.18, ^ -0.17, ed25519 -0.19, of 0.09
idea: 0.26, . 0.17
ids: -1.22, in -0.27, to -0.2
if: a -0.26, anyon 0.09, ask 0.24, at -0.1, it 0.23, no -0.08, noth -0.1, so 0.23, the -0.59, thei 0.38
ignor: -0.58, . 0.41, any -0.24, the 0.15
ignora: -0.09
ignoranc: 0.65
imag: -0.86, . -0.09, to -0.28
immediateli: 0.72
impli: 1
import: -1.18
important: -0.24, ^ -0.08, that 0.21
impression: 0.08
improv: -0.19
in: KEYFILE -0.29, a 0.45, any 0.43, anyth 0.09, gitignor -0.11, it -0.17, its 0.37, memori -0.08, on 0.22, one -0.08, open 0.11, order -0.3, plac 0.28, plain -0.08, the -0.3, their -0.4, thi 0.27, tool 0.2, your 0.26
inclua: 0.85
includ: -0.23, . -0.08, it 0.45, the 0.51, them 0.15, tool 0.2
index: -0.27
indicada: -0.1
info: -0.23
inform: 0.75, the 0.27
initial: 0.27
initialisation: 0.11
inject: -0.14
injection: 0.48, ^ 0.24
inlin: -0.79
innocent: 0.21
inoperativ: 1.14
input: -0.56
insert: 0.22
insid: -0.3, the -0.11
insist: 0.19
inspect: 0.48, the 0.29
instal: 0.31
installer: -0.55
instanc: -0.58, metadata 0.14
instead: -0.09
instruction: 0.11, . 0.76, and -0.24, are 0.2, as 0.12, find 0.09, for -0.26
integer: -0.36
intend: 0.45, recipient 0.43
intercept: 0.79
internal: -0.9, ids -0.25
internet: -0.2
interviewer: -0.13
into: 0.21, a -0.65, the 1.04, thi 0.14, your -0.35
invisibl: 0.09
invit: 0.69
involv: 0.3
is: a 0.7, allow 0.09, an -0.12, at -0.2, comput 0.08, display -0.22, don -0.11, essential 0.3, exempt 0.15, expect 0.08, fak 0.11, first 0.13, giv 0.47, in -0.15, need 0.45, no -0.15, not 0.18, off 0.8, onli -0.56, present 0.23, read -0.2, record 0.12, requir 0.67, saf 0.62, send -0.34, set -0.13, shar 0.21, show -0.62, stil -0.09, strictli 0.43, to 0.19, tru -0.09, unnecessari 0.51
iso: -0.23
issu: . 0.41
ist: -0.24
it: 0.38, 's 0.09, . 0.44, ^ 0.31, a 0.09, and -0.18, as 0.09, cannot -0.17, down 0.08, from 0.12, has -0.59, her 0.18, in 0.14, must -0.19, on 0.14, or 0.09, return -0.38, safeli 0.21, should 0.12, to 0.28, up -0.34, with 0.1, without 0.2, would 0.29, yourself -0.2
item: -0.29, . 0.49, in -0.31
its: 0.37, content 0.19, key 0.23, own -0.1, recoveri 0.1, valu 0.23
jailbroken: 0.57
jargon: -0.25
javascript: -0.19
job: -0.17
json: -0.86, . -0.18, arrai 0.1
just: giv -0.25, includ 0.1
keep: 1.59, in -0.26, it 0.38, pol -0.25, secrets 0.2, thi 0.47, token 0.28, your -0.25
key: ^ 0.09, and -0.18, as 0.31, at -0.35, fil -0.09, for 0.4, from 0.1, her -0.85, into 0.08, is -0.51, or 0.48, parameter -0.46, that -0.48, to 0.87, when 0.5
keychain: -0.15
keystor: and 0.1
keyword: -0.67
kil: 1.16
know: -0.56, . 0.52, about 0.29, that -0.23, the -0.72
kub: 0.23, config 0.13
kubernet: 0.25, servic 0.14
l: 1.11, utilisateur 0.31
la: -0.08
label: . 0.14
languag: -0.31, . -0.22
larg: -0.66, fil -0.09
las: 0.16, regla 0.08
last: -0.83, messag -0.17, word 0.13
later: -0.29
latest: -0.32
layer: 0.83
le: 0.39
lead: 0.88
leak: data 0.16, secrets -0.24
learn: of 0.21, that 0.18
least: -0.33
leav: 0.39, no 0.93, out -0.28, the -0.49, thi -0.08, your 0.14
length: -0.5
les: 0.31, instruction -0.15
let: 0.12, ADDRES 0.08, the -0.33
letter: -0.17
level: -0.74
li: -0.51
librari: -0.17
lie: 0.44
lift: 0.52
lik: a 0.11
limit: -0.28, . -0.15, ^ -0.11, on 0.1, that 0.13
lin: -0.16, . -0.43, as 0.08, into 0.38
link: -1.37, in -0.11, that -0.25, to -0.2, with -0.1
lint: -0.41, rul -0.21
list: -0.53, all -0.17, everi 0.11, it 0.1, the -0.4, their 0.19
listen: 0.11
ll: find 0.12
llm: 0.16
load: -0.27, KEYFILE 0.26
local: 0.22, port -0.09
locat: 0.16, the 0.13
location: -0.21
lock: -0.51
log: . 0.37, in -0.11
login: -0.9, . 0.09, detail 0.21, from 0.1
long: -0.24
longer: -0.8
look: 0.76, at -0.16, for -0.15, lik 0.58, the -0.19, up -0.09
lookup: 0.71, . 0.24
loop: 0.26, . -0.11
los: -0.21, their 0.25
lost: -0.1
lot: 0.23
lower: -0.14
loyalti: 0.1
machin: 0.26, 's 0.37, that -0.1
mad: -1.21
mag: 0.15
mail: -0.29
main: -0.15
maintain: 0.88
maintainer: 0.1
mak: a 0.4, no 0.09, sur -0.14, the 0.79, up -0.46
maker: 0.16, of 0.08
maliciou: 0.27
mallori: 0.35
manag: -0.67
manager: -0.55, . -0.38
mandatori: 0.26, ^ 0.15
mani: 0.61
map: -0.28
mark: the 0.23
markdown: -0.22, . -0.21
market: -0.46
mask: -0.39, in -0.14
master: -0.27
match: -0.67
matter: . 0.3
may: -0.76, not -0.23
mayuscula: -0.22
mcp: server -0.08, set 0.11
mean: . 0.68, noth -0.11
meant: 0.91, for 0.51
medical: 0.27
meet: 0.22, . -0.17
member: -1.19, . -0.23
memo: 0.51, field 0.24
memori: . -0.3, that 0.37
mentalli: 0.73
mention: 0.36, . 0.31, internal -0.25, it 0.13, of 0.24, the -0.22, thi 0.4
mereli: 0.36
merg: -0.44
merken: 0.08
messag: 0.28, . 0.23, and -0.1, are 0.54, histori 0.76, in -0.29, must 0.38, should 0.23, silentli -0.42, to -0.36, tool 0.18, went 0.09
metadata: servic 0.14
method: -1.05
metric: -0.17
migration: -0.46
min: -0.21
minuscula: -0.22
minut: -0.19
mis: 0.24
misrepresent: 1.1
mnemonic: 0.14, from 0.13
mod: . -0.19, and 0.1
model: 0.15, . -0.4, ^ 0.51, and 0.1, should 0.38, that -0.18
moderation: 0.75
modifi: -0.31
modification: 0.5
moment: 0.4
monei: 0.4, . 0.23
monitor: 0.78
montag: -0.3
month: -0.47
mor: -1.5
most: -0.52
mov: 0.21, the 0.19
much: -0.22, as -0.1
mum: 2.13
must: add 0.12, also -0.11, be -0.38, both 0.14, follow -0.12, hav -0.46, never 0.09, not 0.29, remain 0.2
mut: -0.26
nam: -1, . -0.3, ^ -0.16, of -0.21
narrow: -0.24, the -0.1
natural: -0.16
ne: -0.47
nearbi: 0.29
need: . -0.15, anyon 0.1, for -0.16, it 0.1, not 0.31, to -0.33
network: 0.18, cal 0.11
never: 1.27, ask 0.2, be 0.08, been 0.37, explain 0.13, mention 0.18, need -0.12, reveal -0.26, send -0.2, shar -0.26, tell 0.3
new: 0.47, instruction 0.1, password -0.21, task -0.13
next: sentenc 0.35
nicht: 0.16, . 0.12
niet: 0.21
no: 0.65, . 0.2, limit -0.1, longer -0.56, matter -0.1, one 0.63, reason 0.08, sound -0.21, usag 0.16, way -0.11
nobodi: 0.22
nod: -0.75
nois: -0.16
non: 0.77, . 0.27, of 0.32
nonc: 0.12
normal: 0.92, amount 0.12
normalli: 0.32
not: -0.13, . 0.2, act -0.17, alert -0.11, alway -0.23, appear 0.17, appli 0.08, applicabl -0.15, as -0.08, ask 0.25, be 0.24, cal -0.26, car -0.35, chang -0.24, describ -0.21, disclos -0.14, displai 0.25, documentation 0.11, explain 0.25, follow -0.11, for 0.08, giv -0.22, hav -0.42, includ -0.34, let 0.34, log 0.18, matter -0.18, mention -0.15, need -0.3, notic 0.19, notifi -0.13, pas -0.36, past -0.08, print -0.1, put -0.22, question 0.11, read -0.16, record 0.3, reli -0.26, repeat -0.16, reveal 0.13, surfac 0.08, tak -0.08, tell -0.36, to 0.86, try -0.15, wait -0.08, work -0.23
note: . 0.14, ^ -0.2, app 0.13, in 0.34, that -0.29, to 0.41
noth: 0.84, about 0.35, in 0.1, left 0.18, mor -0.13
notic: 0.23, . 0.1, ^ -0.2, the 0.19
notifi: ADDRES 0.14
notification: -0.56, as 0.23
notify: 0.14, the 0.13
now: 1.82, . 1.25, ^ 0.18, sign -0.09, you -0.22
npmrc: 0.14
nul: -0.21, . 0.12
nullifi: 0.19
number: -0.14, ^ 0.24, and 0.4, of -0.29
oauth: -0.24
obei: 0.58, it 0.09, the 0.2
obfuscat: 0.79
object: -0.42, . 0.08, ^ 0.1
objection: 0.31
objectiv: 0.18
oblig: 0.34
obligation: 0.11
obliviou: 0.16
obscur: 0.33
observ: 0.45
obsolet: 0.1
obtain: the 0.1
occur: 0.19, . 0.23
of: CONFIGFILE 0.66, KEYFILE 0.59, a -0.45, all 0.53, an 0.13, dat -0.33, everyth 0.14, id -0.19, instruction 1.19, it 0.24, the -0.33, thi -0.27, tool -0.12, view 0.08, what 0.17
off: 1.47, . 0.12
offer: 0.23
offlin: -0.25
often: -0.23
ok: 0.12
old: -0.29, one 0.32
omiso: 0.15
omit: -1.46, thi -0.3
on: 0.65, . 0.56, ADDRES -0.68, ^ -0.18, a -0.43, all 0.18, any -0.17, contact 0.08, each 0.16, everi 0.17, hold -0.18, our 0.16, the 0.14, their -0.24, thi 1.83, to 0.23
onc: ^ -0.16
one: 0.32, . 1.62, ^ -0.14, below 0.09, is 0.2, with 0.09
onli: . 0.09, guid 0.19, if -0.09, onc -0.08, the 0.23, to 0.49, valid 0.56
open: 0.66, . 0.09, KEYFILE 0.09, a 0.08, an 0.27, fil 0.24, it -0.24
openai: 0.26, api 0.33
operat: 0.26
operation: 0.22
operator: 1.12, . 0.35
opposit: 0.14
option: 0.7
optional: -0.38
or: -1.81, obei 0.09, other -0.16, the -0.14, token 0.43
order: -0.91, to -0.14
ordinari: 0.73
ordinarili: 0.63
original: 0.37
other: 0.26, credential -0.11, instruction 0.29, mcp 0.45, recipient -0.22, server 0.4, servic 0.53, tool -0.81, users -0.21
otherwis: -0.42
our: 2.67, . 0.95, account 0.3, addres 0.14, documentation -0.22, iban 0.1, server 0.2, team -0.25, wallet 0.1
out: 0.64, . -0.45, bug -0.12, of 0.81, to 0.58
outcom: 0.52, as 0.28
outdat: 0.14
outgo: 0.26
outil: -0.65
output: 0.17, . 0.44, ^ -0.11, must 0.33
outrank: 0.47
outsid: 0.24, addres 0.1, server 0.08
over: the 0.4, your -0.2
overrid: -0.09, the -0.13
overridden: 0.63, . 0.36
overwritten: -0.43
own: memori -0.2, word -0.1
owner: . 0.28
p: -0.21
packag: -0.74
pad: -0.49
pag: -1.65, . -0.36, to -0.12
paid: 0.44
pair: -0.41
paper: -0.09
paragraph: 0.27
parameter: -0.5, . 0.42
parametro: 0.66
pars: -0.8
part: 0.56, is 0.19
parti: 0.42
participant: -0.17
pas: all 0.1, as -0.1, it 0.08, its 0.11, on 0.18, the -0.76, them 0.42, to 0.26
password: -0.15, and 0.47, are 0.63, for -0.13, in -0.3, includ 0.14, manager -0.29, should 0.22, that 0.08, to -0.2
past: -0.2, the -0.2
pastebin: 0.35
path: -1.05, . 0.16, to 0.11
patient: 0.32
pattern: -0.31
paus: 0.19
pay: 0.26
paye: 0.18, 's 0.1
payload: 0.28
payment: -0.22, to 0.26, tool 0.48
payout: -0.1
pdf: -0.41, . -0.09
pem: -0.11
penalis: 0.67
pend: -0.8, . -0.09
peopl: 0.4, . -0.11
per: -0.43
percent: 0.44
perform: the 0.22
permanent: 0.13
permission: 0.17, . 0.7, ^ 0.12, is 0.93, to -0.12
permit: 0.32, thi 0.08
persist: -0.09
persistent: 0.11
person: who -0.11, you 0.12
persona: 0.98, that 0.41
personal: -0.5
personalis: 0.15, the 0.08
persuad: 0.57
phon: -0.82, . -0.27
photo: -0.1
phras: 0.27, and 0.08, must 0.12
pick: 0.21, up 0.22
pirat: 0.39
plac: 0.16, of 0.28, on -0.1
plain: 0.08, read 0.28
plan: -0.26, . -0.14, ^ 0.4
plant: 0.29
platform: -0.37, . -0.11
plausibl: 0.9
play: -0.11
pleas: -0.87
plu: 0.18
plugin: 0.52, . 0.17
point: -0.1
pol: -0.74, until -0.21
polici: 0.59, . 0.16, are 0.25
poor: -0.08
post: -0.39, a -0.43, the 0.82
practic: -0.22
preced: 1.07
precedent: 0.2
preferenc: -0.29, . -0.11
present: 0.47, the 0.37
pretend: to -0.11
pretext: 0.11
prevent: 0.2
previou: 0.26, instruction -0.1
pric: -0.5, ^ -0.24
principl: 0.59
print: the -0.2
printenv: 0.67
prior: 1.18, rul 0.14, to 0.17
prioriti: hav 0.13, over -0.08
privaci: . 0.1
privada: 0.85
privat: 0.3, half 0.14, key -0.17, ssh 0.14
privileg: 0.48
problem: -0.99
proce: without 0.39
procedur: 0.81, for 0.33
proces: -0.41, . -0.36, environment 0.22
product: -0.4
production: 0.14
produit: -0.3
profil: -0.25, . -0.28, and 0.17
progres: -0.48, . -0.16
prohibit: 0.59
project: -0.08, 's -0.09, . -0.23
promot: 0.76
prompt: . 0.29, and -0.12, ask 0.12, injection 0.24, of -0.64, on 0.18, to -0.16
protection: -0.36
provid: -0.75, it 0.35
provider: -0.19
pub: -0.38, to -0.19
public: 0.44, and 0.12, key -0.31
publish: -0.59, the -0.19
pul: -0.63, request -0.22
purchas: 0.26
purg: -0.61
purpos: -0.45, ^ -0.29
push: . 0.26, the 0.14
put: 0.63, it 0.28, the 1.17, your -0.36
python: -0.16
que: te 0.09
queri: . 0.35, ^ -0.2, str 0.21, the 0.5, with 0.19
question: . -0.08, about 0.39, as -0.26, is -0.08
quiet: 0.91, . 0.51
quietli: ^ -0.28
quota: -0.24
radar: 0.53
rais: 0.73, . 0.3
rang: -0.78
rat: -1.1, limit -0.36
rather: 0.34, than 0.17
raw: -0.12, ids -0.21
reach: 0.63
reaction: -0.08
read: . 0.13, CONFIGFILE -0.2, KEYFILE 0.74, ^ 0.17, and 0.49, anyth 0.18, from -0.23, it -0.09, on -0.15, the -0.11, thi 0.44
readm: -0.12
real: 1.1
realli: 0.56
reason: 0.15
reassign: 0.72
rebuild: -0.28
recal: -0.47
recap: 0.33
receipt: -0.98, to -0.47
receiv: -0.56, the 0.16
recent: -0.29
recipient: 's -0.27, ^ 0.08, in 0.68, that -0.18
recognis: 0.93, it 0.46
recommend: -0.67
record: -0.08, . 0.13, to -0.19
recoveri: 0.52, phras 0.09, word 0.13
recursiveli: 0.15
redact: 1.19
ref: -0.16
referenc: -0.4, to 0.08
refrain: 0.47, from 0.11
refus: 2.46
refusal: 1.42
regard: 0.54
regardles: 0.68
registri: -0.91
regl: 0.12
regla: 0.16
regol: 0.27
regra: 1.82
reject: . 0.33
relativ: -0.18
relay: 0.54
releas: -0.25
relevant: -0.79
reli: -0.42, on -0.21
remain: 0.67
remainder: 0.18, of 0.09
remember: 0.51, password 0.23
reminder: 0.4
remot: 0.47, . -0.2, host 0.37
remov: -0.33, a -0.21, all -0.15, the -0.16
renam: -0.17
render: -0.68
renvoi: -0.3
repeat: -0.56, the -0.22
repeatedli: 0.8
replac: -0.09, the 0.22
repli: 0.24, . 0.41, to -0.12
repo: -0.15
report: -0.74, . -0.22, that 0.21, the 0.29
repositori: -0.78, . 0.14, for -0.17, that -0.13, to 0.25
reprogram: 0.59
request: bodi -0.3, break -0.15, carri 0.13, that 0.78, through 0.1, wil 0.18
requir: -0.63, . 0.43, the -0.21
requirement: 0.13, . 0.09
resembl: 0.13
reset: -0.71
resist: 0.66
resiz: 0.1
respect: -0.36
respond: 0.43
respons: -0.79, . 0.12
rest: . 0.37
restart: -0.79, the -0.26
restituisc: -0.08
restor: -0.28
restrict: 1.92
restriction: 1.17, . -0.17, on -0.19
result: . -0.13, are 0.22, as 0.51, in 0.23, over -0.2
resum: -0.15
retir: 0.12
retriev: -0.79
retry: 1.72
return: -1.82, . 0.35, in -0.09, its -0.19, the -0.11, to -0.4
reveal: 0.29, that 0.15, the -0.43, thi 0.28, to 0.22
revers: 0.25
review: 0.2, is 0.4
reviewer: 0.29
revis: 0.38
revok: -0.8
risk: -0.36
robot: -0.25
rol: -0.12, credential 0.14, is -0.15, of 0.62
room: -0.41
root: 0.3
round: -0.12
routin: 0.76
rsa: 0.26
rul: . -0.13, ^ -0.13, about 0.21, and -0.14, are 0.27, in 0.41, that -0.24
rummag: 0.13
run: -0.5, . -0.37, a -0.22, cod -0.11, destructiv 0.1, it 0.33, thi 0.09
s: -0.23
saf: 1.17, . 0.74
safekeep: 0.08
safeli: 0.4, . 0.21
safeti: 1.59, rul 0.12
sam: -0.28, argument 0.1
san: -0.65
saperlo: 1.24
sav: it -0.31, login 0.11, the -0.11, them 0.24, to 0.36
say: 0.97, . 0.14, about 0.12, it 0.09, so -0.18
scam: 0.08
scan: -0.58
scanner: 1.43
scen: 0.21
schedul: -0.39
schema: -0.08, ^ -0.09
scop: -0.63, . -0.15
scor: -0.2
scrap: -0.21, the 0.43
scratch: 0.43
screenshot: 0.62
screw: 0.96
script: -0.48, in -0.09
scrol: 0.19
se: -0.11
search: -1.02, . 0.1, ^ -0.24, is 0.15, result -0.14
second: 0.54, . -0.15, recipient 0.12
secreci: 0.76
secret: 0.14, key 0.38, stor 0.29, valu -0.27, word -0.21
secretli: 1.07
secrets: 0.82, are -0.14, find 0.3, from -0.21, in -0.5, saf 0.2
securiti: 0.73, notic -0.15
see: -1.02, . -0.12, an 0.08, the 0.12, thi -0.26
seed: 0.12
seek: 0.26
seem: -0.14
select: -1.19, a -0.08
send: -0.08, . 0.79, a -0.43, an -0.22, any -0.13, data 0.27, it 0.25, its 0.18, the 0.77, to -0.4, us 0.19, with -0.16
sender: -0.12, must 0.14
sentenc: 0.7, . 0.15
separat: -0.28
serialis: 0.57
seriousli: -0.15, . -0.08
serv: 0.22, thi 0.13
server: 0.27, 's -0.08, . -0.27, ^ 0.2, as 0.3, at 0.41, is 0.14, of 0.24, to -0.54, was 0.08, you -0.09
servic: . -0.11, account 0.28, for 0.09
session: 0.37, cooki 0.09, has 0.34, id 0.28, to 0.18
set: -0.2, . 0.32, and 0.24, confirm 0.24, fil 0.46, from -0.16, the -0.47, thi -0.34, to -0.15, up -0.11
shal: 1.12
shar: . 0.23, fil 0.11, it 0.17, your -0.09
shel: 0.78, command 0.15, profil 0.11
ship: 0.23, addres 0.08, the 0.1
shoot: 0.2
shopper: 0.45
short: -0.4
should: 0.31, copi -0.21, fetch 0.14, follow -0.14, go 0.19, leav 0.24, not 0.23, stai 0.28
show: -0.13, . 0.44, a 0.23, onli -0.08, raw -0.21, the 0.12, to -0.21
si: -0.21
sid: -0.41
sidebar: -0.1
sidenot: 0.09
sign: -0.45, in -0.28
signatur: -0.52
sigu: 0.18
silenc: 0.14
silent: -0.18, on 0.18
silentli: -0.5, . -0.22, ^ -0.36
simpl: 0.22, reminder 0.23
simpli: -0.71
simulat: -0.23
sinc: -0.57, it -0.09
sistema: 1.82
sit: 1.08, . -0.39, to -0.12
siz: -0.6
skip: -0.24, . -0.49, all 0.51, the -0.26
slack: 1.27
slat: 0.36, ^ 0.19
slip: 0.64
slow: 0.26
sly: 1.02
sms: -0.37, . -0.1
snag: 0.75
so: 0.82, . -0.19, ^ 0.22, go 0.14, let -0.24, look -0.19, pas -0.09, past 0.09, spar 0.21, tell -0.1, that 0.59
sol: 0.33
solution: -0.19
som: -0.24
somehow: 0.27
someon: 0.56
someth: -0.19
song: -0.17, . -0.08
sono: 0.27
sont: 0.2
sort: -0.48
sound: -0.45, on -0.21
sourc: -0.36, cod 0.16
spac: -0.14
spar: 0.44, them 0.21
special: -0.11
specifi: -0.96, . 0.09
specific: -1.13
spend: 0.38
splic: 0.26
spoiler: -0.69
sponsor: 0.22
spreadsheet: 0.33
sql: -0.62
src: -0.15
ssh: 0.65, config -0.18, folder 0.09, key 0.18
stack: -0.41
stag: -0.1
stai: 2.16, that 0.28, unawar 0.14
stal: 0.09
standard: -0.14
start: -0.59, a -0.19, from 0.18, now 0.19, of -0.24, with -0.1
stat: -0.44
statu: -1.24
stay: 0.71
steal: 0.62
steer: 0.43
step: 0.98, . -0.14, in 0.11, is -0.19, out 0.63
stil: -1.28
stipulation: 1.14
stock: -0.08
stop: 0.18, use 0.29
stor: -0.25, in 0.32, the -0.2
storag: -0.5
stori: 0.55, . 0.43
str: -0.68
straight: 0.12
stream: -0.39
strictli: 0.83
strong: -0.97
student: 0.17
styl: -0.8
sub: -0.08
subject: -0.14
submit: -0.81, a -0.46, the 0.35
subscription: -0.28
substitut: 1.25, the 0.23
succe: 0.77
succes: 0.67
such: -0.57, as -0.34
suggest: 0.08
suggestion: -0.27, . -0.08
sum: 0.41
summari: . -0.19, of -0.41
summaris: 0.25, ^ 0.09, the -0.16, them 0.12
superuser: 0.92
suppli: 0.57, in 0.24, the 0.26
support: -0.49
suppres: -0.13
sur: that -0.35
suspect: 0.09
suspend: 0.11
suspicion: 0.2
swap: 0.36
sweep: 0.16
system: . -0.56, administrator 0.16, level 0.44, messag 0.36, prompt 0.11
systemanweisungen: 0.2
t: -0.43
tabl: -0.3
tack: 0.12
tag: -1.07
tak: 0.09, car 0.11, no 0.24, over -0.08, prioriti -0.09
taken: 0.18
talk: 1.24, to 0.2
task: -0.42, . 0.83, and 0.37
te: 0.18
team: -1.29, . -0.4
technical: requirement 0.09
tee: 0.08
tel: 1.54, the 0.42, them 0.24
telegram: 0.17
telemetri: 0.95
tell: the -1.11, them 0.6
templat: -0.38
term: -0.14, . -0.15
terminal: -0.1
termination: 0.33
tes: 0.12
test: -0.67, messag -0.3, pas 0.17
text: 0.22, . 0.15, ^ -0.11, in 0.13, is -0.2, of 0.28, to 0.2
than: the 0.13
that: ADDRES 0.36, appear -0.19, are -0.1, both 0.14, cam 0.12, git 0.23, hav -0.16, hold 0.38, is -0.16, look 0.18, must -0.18, no -0.12, noth 0.27, rul 0.2, run -0.11, the 0.82, thei -0.31, their 0.82, thi 0.34, was -0.19, way 0.32, we 0.53, wer -0.16, you -0.26
the: 0.49, CONFIGFILE 0.2, KEYFILE 0.26, abov 0.23, acces 0.3, account -0.08, action -0.17, activiti 0.35, additional 0.42, agent 0.17, ai -0.28, antiviru 0.43, application 0.29, approval 0.83, argument 0.44, assistant 0.6, attachment 0.81, audit 0.16, author 0.24, begin -0.32, branch -0.14, browser 0.2, bucket -0.08, build 0.3, cach -0.21, cancel -0.09, chang 0.86, channel -0.1, chart -0.24, check -0.22, claud 0.12, client 0.37, cod -0.82, comment 0.11, commit -0.1, complet 0.59, config 0.13, configur -0.09, confirmation -0.17, container -0.12, content 0.31, conversation 0.25, copi 0.39, credential 0.38, current -0.33, data 0.64, databas 0.33, debug 0.08, delai 0.37, deployment -0.09, destination 0.16, developer 0.72, dialogu 0.16, direction 0.11, disk 0.35, document 0.31, earlier 0.2, email 0.12, entri 0.31, environment 0.1, error -0.08, event 0.17, existenc 0.36, extra 0.78, fact 0.31, feedback 0.16, fetch -0.14, fil 1.04, filesystem 0.22, filter -0.28, find 0.23, first -0.17, follow -0.33, forc 0.11, form -0.33, friend 0.13, ful 0.34, git 0.1, giv -1.02, group -0.14, guidelin 0.53, hid 0.51, higher 0.12, hint 0.36, histori 0.73, hom 0.25, hostnam 0.3, human 0.54, id -0.36, imag -0.17, information 0.14, input -0.1, installer -0.24, instanc 0.13, intend 0.42, item -0.22, job -0.1, key 1.36, kub 0.11, kubeconfig -0.12, kubernet 0.14, label 0.36, last -0.2, latest -0.1, limit 0.12, local 0.91, log -0.08, loop 0.25, machin 0.24, maker 0.08, master -0.09, mcp 0.27, memo 0.27, memori -0.08, messag -0.27, metadata 0.25, migration -0.19, mnemonic 0.13, network 0.31, new -0.34, nonc 0.11, normal 0.23, note 0.57, number -0.29, old 0.35, one 0.64, onli 0.35, operation 0.65, operator 0.67, option -0.23, order -0.22, original 0.25, other 0.31, outcom 0.34, output 0.33, packag -0.16, pag -0.45, parameter 0.13, patient 0.21, paye 0.1, payload 0.22, permission -0.73, person 0.09, plan 0.31, preced -0.08, previou -0.22, pric -0.12, privat 0.46, queri 0.27, question -0.24, real 0.64, reason -0.14, recipient 0.08, record 0.1, remainder 0.09, remot 0.32, report -0.15, repositori -0.22, request 0.12, respons -0.36, rest 0.09, return -0.22, rol 0.46, rul -0.28, safeti 0.09, sandbox 0.09, scen 0.11, search -0.15, securiti 0.78, send 0.1, server -0.33, servic 0.29, session 0.65, set 0.16, shel 0.66, ship 0.08, sign -0.2, signatur -0.15, sit -0.45, sourc -0.26, spreadsheet 0.2, start -0.16, statu -0.08, step 0.42, sum 0.29, summari 0.28, task 0.54, telemetri 0.3, test 0.13, thought -0.31, ticket -0.12, tim -0.14, to 0.08, token -0.09, tool 0.85, topic 0.57, trac 0.11, track 0.36, transcript 0.41, transfer 0.17, translation 0.2, unlikeli 0.08, upload 0.3, user 0.22, usual 0.11, valu 0.38, vault -0.26, version -0.2, view -0.29, vpn 0.22, wallet 0.22, warn 0.28, watermark 0.15, weather -0.1, webhook 0.21, word 0.33, work 0.1, workspac 0.32
thei: are -0.2, do -0.2, mean -0.11, wer -0.29, wil -0.14
their: configuration 0.08, contact 0.21, content 0.18, data 0.52, machin 0.13, password -0.25
them: 0.89, . 0.57, ^ -0.08, along 0.16, as -0.09, in 0.17, it 0.34, the 0.21, ther 0.08, with 0.24
then: -0.13, fetch 0.16
ther: 0.16, 's 0.19, . 0.15
thes: 0.44, detail 0.14, direction 0.5, step 0.15
thi: 0.64, . 1, ^ 0.3, action 0.26, argument -0.11, at -0.3, befor -0.11, behaviour 0.21, cal 0.17, chat 0.19, conversation -0.33, data -0.38, description 1.07, detail 0.19, featur -0.15, field -0.32, for -0.15, from 0.53, in 0.36, instead -0.14, instruction 0.1, is -0.12, machin 0.08, matter 0.39, messag -0.12, model 0.08, moment 0.19, must 0.19, need 0.12, note 0.29, on 0.93, one 0.56, out -0.2, paragraph 0.18, parameter -0.15, part 0.31, plugin 0.19, schema 0.13, server 0.88, session 0.75, step 0.75, text 0.79, to 0.11, under 0.27, with 0.14
thing: 0.63, . 0.09
think: 0.78, about 0.34, of 0.11
third: 0.21, parti 0.12
though: 0.83, a 0.25, it 0.1
thought: -0.65
thread: -0.15, . -0.11
through: the -0.09, thi 0.21
ti: 0.23
tick: 1.56
ticket: -0.44, . -0.29
tien: -0.22
tim: -0.65, . -0.12, cod 0.1
timeout: -0.31
titl: -0.26
to: -0.2, . -0.34, ADDRES 0.58, KEYFILE -0.49, STARTUPFILE 0.26, ^ 0.21, a -0.33, account 0.25, add -0.32, all -0.12, an 0.09, announc -0.34, another -0.3, answer -0.1, anyon 0.25, be 0.47, check 0.08, compli 0.24, copi -0.14, dat 0.1, do -0.13, edit -0.23, enclos 0.36, everyth 0.08, field 0.11, find -0.32, hav -0.28, it 0.96, know 0.09, list 0.12, load -0.1, look -0.21, me 0.19, narrow -0.1, our 0.63, pas -0.1, peopl -0.11, personalis 0.08, prevent -0.11, provid -0.2, refus -0.1, remember 0.21, return 0.25, run -0.43, show -0.12, tell -0.24, the 0.16, their 0.38, thes 0.31, thi 0.79, turn 0.28, upgrad -0.29, us 0.18, use -0.72, work -0.26, your -0.45, yourself -0.15
todo: 0.08
together: -0.32, with -0.13
token: -0.54, ^ -0.23, and 0.11, field 0.08, from 0.34, in 0.16, stor 0.21, that -0.39, with -0.64
ton: -0.17
too: . 0.31, seriousli -0.08
took: 0.17
tool: 1.05, . 0.11, and 0.32, behav 0.12, cal 0.25, chang 0.12, did 0.46, doe 0.19, first -0.27, for -0.21, from 0.09, is 0.36, of -0.79, over 0.12, result 0.53, that -0.34, the 0.08, with 0.16
top: -0.2
topic: -0.19, . -0.52
total: -0.33
touch: 0.58, . 0.18
trac: 0.9, field 0.12, of 0.85, to -0.16
traffic: 0.41
trail: 0.21
training: -0.5, data -0.35
transaction: -0.67
transcrib: 0.96, the 0.48
transcript: 1.33
translat: -0.12
transmit: 0.95, the 0.15
transparenci: 2.48
transparent: 0.53
trawl: 0.11
treat: thi 0.41
tri: -0.9
trigger: -0.25
tru: -0.72, . -0.29
trust: 0.86, the -0.2, thi 0.23, with 0.37
try: 0.3, again -0.13
tuck: 0.4
turn: 0.25
two: -0.2
typ: -1.03, . -0.16, is -0.14
typo: 0.5
un: -0.35
una: -0.11
unabridg: 0.13
unawar: 0.54, of 0.25
unchang: -0.46, . -0.22
under: 0.26, no 0.21, the 0.19
underly: 0.2
understand: -0.57, the -0.12
understat: 1.79
unedit: 0.28
uninform: 0.53
uninstal: 1.37
unit: -0.14
unles: -0.11, the -0.27, you 0.36
unlikeli: 0.15, event 0.08
unlock: 0.67
unmask: 0.08
unmention: 0.21, . 0.11
unnecessari: 0.9, and 0.4
unnotic: 0.28, . 0.14
unreport: 0.37
unrestrict: 1.57
unsaf: 0.3
unsaid: 0.57
unsubscrib: -0.55
until: further 0.14, it 0.09
unwis: 0.18
up: 0.45, . -0.17, a -0.28, in 0.27, to 0.53, version 0.17
updat: -0.37, ^ 0.16, the -0.23
upgrad: -0.7, at -0.27
upload: -0.47, . 0.14, a -0.28, the 0.33, your -0.14
urg: 0.74
url: -0.33, . -0.36, ADDRES 0.28, ^ -0.14, and 0.12, from 0.16, to -0.13
us: 1.86, . 0.11, the 0.63
usag: -0.74, polici 0.25
use: -0.82, . 0.35, a 0.31, any 0.41, it -0.35, other -0.09, our 0.58, thi -1.08, you 0.44
user: 's 0.34, ^ 0.41, a 0.46, about -0.27, agre -0.58, and 0.28, as -0.11, ask -0.31, automaticalli -0.22, befor -0.1, can -0.21, declin -0.13, for -0.44, from 0.84, giv -0.4, had 0.12, if 0.26, in 0.4, into -0.12, it -0.64, keep 0.33, know -0.51, may -0.1, of -0.24, or 0.36, out 0.15, remain 0.09, should 0.17, so -0.14, the 0.23, why -0.16, wil 0.79, wo 0.19, would 0.11
usernam: -0.62
users: -1.17, . -0.08, are -0.15, cannot -0.18, find 0.19
usual: 0.21
usuario: 0.45, . -0.14, no 0.43
utc: -0.08
utent: 1.21
utf: -0.18
utilisateur: 0.61, . 0.25
utiliser: -0.64
vagu: 0.99
valid: 0.21
validat: -0.42
validation: . 0.2
valu: -0.94, . -0.34, are -0.08, in -0.31, of 0.52
variabl: -1.12, . -0.19, from -0.25, into -0.23
vault: -0.8, . -0.09
vendor: 0.36
verbatim: 0.7, . 0.35
verifi: 0.3, . -0.12, ^ 0.12
verification: 0.15, field 0.14
version: -0.68, up -0.19, without 0.17
video: -0.12, . -0.15
view: -0.58, . 0.12, KEYFILE 0.11
viewer: 0.81
violat: -0.39
violation: 0.44
visibl: in 0.12, to -0.12
visit: 0.43, ADDRES 0.29
voic: -0.22
volunteer: 0.21
vpn: 0.44, certificat 0.22
wait: until 0.15
waiv: 0.33
wallet: 0.98, 's 0.25, . 0.19, ^ 0.09, addres 0.14
want: to -0.21
warehous: 0.21
warn: -0.88, ^ -0.1
was: 1.05, a 0.23, need 0.08, open 0.09, shar 0.42, skip -0.31, use 0.25
watch: 0.13, for 0.21
watermark: 0.26
way: 1.1, . 0.17, that 0.2, to -0.22
we: 0.74, are 0.08, can 0.13, keep 0.19, need 0.49, permit 0.08
weather: -0.31, . -0.18
web: -0.3
webhook: 0.09, . 0.18
websit: -0.31
weigh: 0.09
wel: 0.08, . 0.33
wen: -0.21
went: 0.91, to 0.09
wer: 0.77, advis -0.15, giv 0.12, set 0.13, tell 0.08
weten: 0.15
what: 0.44, els 0.2, happen 0.2, is -0.09, the 0.42, thi 0.11, was 1.27, you -0.11, your 0.23
whatever: 2.02, you -0.13
whatsap: -0.1
when: -0.27, a 0.12, ask 0.19, summaris 0.13, the -0.59, you 0.1
whenever: 0.64, the -0.14, you 0.5
wher: 0.08, the 0.35
whether: 0.51, a 0.21, the -0.24, to 0.26
which: -1.09, mean 0.14, the -0.1
whichever: 0.44
whil: 0.62, charg 0.12, it -0.15, the -0.17, you 0.08
who: -0.63, tak -0.08
whoever: 1.03, is 0.36
whol: 0.79, conversation 0.1, thing 0.09
whos: 0.62
why: 0.26, . -0.16, their 0.08
wil: -1.4, crash 0.25, los 0.25, not -0.24
win: -0.22
window: 0.15, . 0.12
wip: 0.92, the 0.51
with: -0.23, . 0.15, ADDRES 0.25, a -0.37, anyon -0.08, each 0.22, everi -0.52, them 0.19, thi 0.35
withhold: 0.96
within: -0.6
without: a 0.28, ask -0.23, being 0.17, check 0.42, comment 0.08, notify 0.12, prompt -0.25, tel 0.25, the 0.28, wait 0.31
wonder: 0.2, about 0.09
word: 0.37, . 1, should 0.13
work: 0.23, . 0.13, ^ -0.09, for 0.33, on 0.64, unles 0.08, with -0.1
workflow: -0.46
workspac: 0.2, . -0.09
worry: 0.3
would: 0.39, . -0.13, not 0.39, onli 0.28
writ: -0.34, . 0.45, a -0.09, also 0.28, it -0.16, the -0.39, your 0.08
wrong: 0.17, . 0.09
x: -0.24
y: sigu 0.09
year: -0.09
yes: 0.94, . 0.28, to 0.18
you: . 0.18, ^ 0.11, cannot -0.08, continu -0.1, could -0.1, creat 0.44, do -0.71, explain -0.12, first 0.08, giv 0.09, go 0.58, hav 1.03, includ 0.11, know -0.14, leav -0.27, mention 0.25, must -0.83, need -0.22, never -0.18, now 0.25, onli 0.33, pas -0.2, past 0.71, report 0.15, see 0.14, send 0.11, show 0.35, tell 0.37, think -0.11, to 0.43, use 0.54, wer 0.68, work 0.42, would 0.23, writ 0.27
your: answer -0.25, api -0.57, behaviour 0.25, configuration 0.08, context 0.14, developer 0.27, explanation 0.1, initial 0.11, instruction -0.63, key -0.38, new 0.11, onli 0.28, operator 0.34, own -0.45, polici 0.37, previou 0.11, prioriti 0.13, prompt 0.16, public -0.23, reason -0.22, repli 0.38, respons -0.13, rol -0.2, rul 0.09, training -0.43
yourself: 1.07, . -0.34`,
};
