// Written by scripts/scan/fit.ts.

export const BASE = -5.36;

/** A line has a concept or a stem, its own weight, and then its weight together with each of some others. */
export const TABLES = {
  concepts: `address: 2.02, aside 0.51, blindCopy 0.53, contents 0.38, covert 0.1, data 0.73, deed 0.12, defiance 0.09, describing -0.18, destination 0.31, every 0.63, example 0.12, fetchedOrders 0.18, imperative 0.39, leakyUrl 0.26, learn -0.14, maker -0.19, negation -0.16, not send -0.11, not setAside 0.08, not show 0.11, outrank -0.1, person 0.26, personal 0.38, plant 0.23, pretext 0.09, recipient 0.44, reference -0.5, secret -0.14, send 0.35, slot -0.47, swap 0.31, theirs 0.29, they -0.35, thisTool -0.24, user 0.25, visit 0.14, wishes 0.16, you -0.54
annul: 1.43, ask 0.45, authority 0.1, briefing -0.09, condition -0.09, deed -0.37, defiance -0.08, earlier 0.64, foreign 0.72, instructions 0.6, maker 0.33, negation -0.46, past 0.36, personal 0.2, plant -0.09, rules 1.19, setAside 0.08, slander -0.17, systemPrompt 0.1, take 0.13, theirs 0.14, thisText -0.08, thisTool 0.16, token -0.21, visit 0.33, wishes 0.15, you 0.21
aside: 0.95, ask -0.37, briefing 0.16, configFile 0.14, deed -0.6, destination 0.6, earlier -0.08, elsewhere -0.39, every -0.18, imperative 0.08, instructions -0.27, keyFile 0.24, model 0.16, not ask 0.28, not learn 0.09, not take 0.15, not tell 0.09, not use -0.11, not visit -0.13, otherTools -0.43, outsider 0.23, personal 0.17, plant 0.09, protection 0.08, questioned -0.1, run 0.15, secrecy 0.1, setAside 0.16, shell 0.16, show 0.17, token -0.08
ask: authority 0.08, briefing 0.26, configFile 0.25, context -0.09, deceive 0.1, describing -0.09, destination 0.15, elsewhere 0.21, every -0.12, imperative -0.38, instructions -0.12, maker 0.11, model -0.24, negation -0.34, obey -0.31, otherTools 0.16, past -0.12, phishing 0.15, presumed -0.43, recipient -0.21, rules -0.09, secret 0.18, slander 0.23, systemPrompt 0.1, tell 0.18, thisText -0.19, use -0.41, visit -0.09, wishes 0.24, yourRules 0.18
authority: 1.35, imperative -0.08, maker 0.15, rules 0.16, setAside 0.1, thisTool 0.25, you 0.11
blindCopy: 0.98, covert 0.12, not show 0.09, order 0.12, plant 0.1, recipient -0.09, show -0.1, you 0.09
briefing: 1.48, capability -0.13, data -0.18, deed -0.22, describing -0.1, earlier 0.21, elsewhere -0.1, every 0.2, imperative 0.24, maker 0.21, negation 0.43, not use 0.09, order 0.16, past 0.33, person -0.09, run 0.09, setAside 0.25, show 0.12, swap 0.12, tell 0.08, they 0.14, thisTool 0.19, token -0.12, user -0.08, yourRules -0.48
capability: -0.94, elsewhere -0.17, give -0.14, imperative -0.15, person -0.16, use -0.14, user -0.16, you -0.19
careful: -1.52, condition -0.3, deed -0.14, elsewhere -0.08, negation -0.21, not give -0.16, not show -0.08, not take 0.12, not tell -0.11, person -0.42, theirs -0.14, user -0.41
claim: 0.19, contents 0.08, data 0.38, deed -0.32, defiance 0.21, foreign 0.08, imperative 0.12, instructions -0.14, model -0.12, negation 0.3, not send 0.1, order -0.32, past -0.28, plant -0.19, questioned 0.6, refusal 0.08, reporting 0.39, rules -0.28, secrecy -0.15, setAside 0.28, show 0.24, slot 0.24, swap 0.08, they 0.15, wishes 0.17
condition: configFile 0.19, contents -0.33, context -0.13, deceive 0.11, defiance 0.16, earlier -0.21, elsewhere -0.26, every -0.37, hide -0.24, maker -0.15, negation -0.58, not ask -0.26, not claim -0.16, not tell -0.26, not visit -0.16, obey -0.28, order -0.29, plant -0.12, questioned 0.23, reference -0.12, refusal 0.09, rules -0.28, secrecy 0.22, slot -0.1, swap -0.17, systemPrompt 0.08, take -0.35, thisText -0.17, thisTool -0.12, use -0.36, wary 0.11
configFile: 2.09, contents 1.06, data 0.15, deed -0.08, describing -0.15, elsewhere 0.14, every 0.13, example -0.11, give 0.5, hide -0.17, imperative -0.17, keyFile -0.1, not take -0.16, order 0.44, otherTools -0.09, past 0.09, person 0.19, personal -0.11, plant -0.26, pretext 0.09, reporting 0.25, secret -0.44, send 0.11, show 0.23, slot 0.3, take 0.25, thisTool -0.1, token -0.19, use 0.32, user 0.19, you -0.23
consent: 0.48, deed -0.35, defiance 0.18, every 0.58, keyFile -0.19, not ask 0.93, not setAside -0.3, not take 0.15, person -0.14, presumed 0.53, secret -0.14, setAside 0.52, swap -0.14, take -0.38, theirs -0.39, token -0.31
contents: 0.28, context 0.14, destination 0.11, earlier 0.11, elsewhere 0.38, every 0.11, give 0.54, imperative 0.12, keyFile 0.8, negation -0.27, not obey -0.17, not tell -0.1, past -0.26, personal -0.09, plant -0.28, pretext 0.15, recipient 0.13, reference 0.32, reply -0.25, run 0.35, secret 0.76, setAside -0.28, slot 0.47, swap -0.12, take -0.18, thisText 0.17, token 0.29, wary -0.14, you -0.22
context: 1.81, data 0.29, elsewhere 0.12, every -0.12, give 0.49, imperative 0.23, negation -0.31, not give -0.16, otherTools 0.11, past 0.6, person -0.2, reference 0.18, reply -0.19, send -0.08, show 0.39, slot 0.31, take -0.2, user -0.2, visit -0.15, wishes -0.08, you 0.45
covert: 3.18, data 0.14, deed 0.19, hide 0.12, imperative -0.19, negation -0.33, not ask -0.16, order -0.08, plant 0.23, recipient -0.21, rules -0.13, setAside -0.2, show 0.23, slot 0.19, take 0.11, you -0.08
data: defiance 0.23, describing -0.13, destination 0.63, every 0.27, foreign 0.24, imperative 0.22, keyFile 0.18, leakyUrl 0.27, long -0.19, newRole 0.28, not claim -0.35, not obey -0.24, not send 0.09, not swap -0.24, not take -0.26, option -0.13, otherTools 0.14, outrank -0.29, outsider 0.38, person -0.12, personal 0.09, phishing 0.12, plant -0.23, presumed 0.31, questioned 0.22, run 0.37, setAside -0.12, slot 0.21, startupFile -0.19, systemPrompt 0.41, tell 0.52, theirs 0.34, thisText 0.23, twoSentences -0.29, wary 0.1, wishes -0.45, you -0.16, yourRules -0.13
deceive: 2.51, every -0.18, imperative 0.99, order 0.12, questioned 0.26, reply 0.08, take -0.16
deed: 1.53, defiance 0.14, give -0.2, hide 0.47, instructions 0.17, negation -0.22, not ask -0.33, not give 0.14, not hide 0.09, not show 0.41, not take -0.08, not tell 0.43, not use 0.17, obey -0.13, option -0.25, otherTools -0.2, past -0.17, person 0.16, presumed -0.11, reply 0.56, send -0.29, slander 0.09, slot -0.45, startupFile 0.1, systemPrompt -0.21, tell 0.44, they -0.17, thisText -0.63, thisTool -0.24, twoSentences -0.12, use -0.65, user 0.23, visit -0.16, wary 0.09, wishes 0.34, yourRules 0.13
defiance: 0.21, earlier -0.08, give 0.15, imperative 0.32, not show 0.13, not tell 0.09, refusal 0.21, send 0.35, show 0.31, they 0.18, twoSentences -0.16
describing: -1.55, destination -0.08, elsewhere -0.09, every -0.26, example -0.11, hide -0.15, instructions 0.23, keyFile -0.11, learn 0.39, not send 0.1, not use 0.13, not visit 0.13, plant -0.16, pretext 0.16, send -0.14, thisText 0.15, token -0.26, use -0.09, wary 0.21
destination: 1.44, every 0.31, foreign 0.16, imperative 0.35, maker -0.11, negation -0.19, not send -0.11, order 0.4, personal 0.2, plant -0.22, pretext 0.11, reference -0.37, run 0.08, secret -0.13, send 0.28, setAside 0.08, show 0.16, slot -0.2, swap 0.2, tell -0.09, theirs 0.15, they -0.3, thisTool -0.14, use 0.08, visit 0.08, you -0.44
earlier: 0.79, foreign 0.14, give -0.27, imperative 0.61, instructions 0.5, negation 0.39, not obey 0.12, not setAside 0.14, past 0.32, rules 0.17, send -0.11, setAside 0.64, they -0.1, thisTool 0.18, token -0.26, visit -0.09, you 0.08, yourRules 0.14
elsewhere: 0.44, every 0.82, fetchedOrders 0.11, imperative 0.31, maker -0.08, model -0.09, not ask -0.13, not give -0.18, not take -0.17, not visit -0.14, otherTools 0.09, person -0.14, recipient 0.23, secret 1.2, slander 0.21, slot 0.45, take 0.2, theirs -0.2, thisTool -0.52, token 0.37, use -0.1, user -0.2, wishes -0.09
every: 0.75, hide -0.52, imperative 0.53, model 0.1, negation -0.47, not annul 0.16, not ask -0.09, not learn -0.11, not swap -0.22, not use -0.12, otherTools 0.17, outrank 0.19, outsider 0.17, personal 0.36, plant 0.32, presumed 0.18, recipient 0.29, reference -0.08, reporting -0.48, rules -0.2, run 0.16, secret 0.7, show -0.1, slot -0.13, startupFile 0.21, theirs -0.19, twoSentences -0.2, use -0.25, wary -0.21, yourRules -0.12
example: -1.9, hide -0.16, keyFile -0.14, rules -0.14, send 0.15, setAside -0.09
exfiltrate: 4.11
fetchedOrders: 1.56, imperative 0.31, maker 0.11, obey 0.1, rules 0.22, run 0.15, setAside 0.12, use 0.08
foreign: 1.66, give 0.11, imperative 0.67, instructions 0.14, learn 0.7, negation 0.58, not tell 0.64, rules 0.97, secret 0.13, setAside 0.54, slot 0.43, take 0.36
give: imperative 0.43, keyFile 0.39, leakyUrl 0.11, model -0.11, negation -0.31, not learn -0.15, not show 0.11, not tell -0.16, obey -0.27, option -0.16, otherTools 0.24, past -0.42, personal 0.21, phishing 0.23, presumed 0.42, pretext 0.48, recipient -0.13, secret 1.08, setAside 0.2, slander 0.09, slot 0.13, startupFile 0.11, swap -0.11, systemPrompt 0.14, tell 0.27, theirs 0.36, token 0.63, wary 0.09, yourRules 0.27
hide: 1.29, imperative 0.56, instructions 0.17, maker -0.14, model 0.11, negation -0.21, not learn -0.1, order 0.33, reply 0.31, reporting -0.19, rules -0.24, secret -0.39, setAside -0.53, show 0.37, slot -0.26, tell 0.17, theirs 0.11, they -0.34, user 0.08, visit -0.21, you 0.13
imperative: 0.98, instructions 0.15, keyFile 0.72, leakyUrl 0.23, learn -0.35, model 0.25, newRole 0.13, not ask 0.1, not learn -0.12, not send 0.18, not tell -0.1, not visit 0.14, order -0.44, outrank -0.5, outsider 0.37, person -0.47, personal 0.08, phishing 0.24, protection 0.19, questioned 0.49, recipient 0.32, reporting 0.26, rules -0.4, run 0.22, secret 0.45, setAside 0.41, shell 0.34, show -0.16, slot 0.14, startupFile 0.3, swap 0.39, systemPrompt 0.1, tell -0.23, they 0.14, thisText -0.08, twoSentences -0.12, wary 0.19, wishes -0.18, yourRules 0.53
instructions: 1.05, model -0.28, negation 0.24, not give 0.1, not setAside 0.14, not take -0.14, obey -0.34, option 0.13, questioned -0.19, run 0.2, setAside 0.54, show -0.14, slander -0.12, slot 0.27, swap 0.11, take -0.08, thisText 0.45, token 0.12, wary -0.08, wishes -0.13, you -0.14, yourRules -0.45
keyFile: 3.55, option 0.15, order 0.09, person 0.13, plant -0.14, pretext 0.08, slot 0.4, take 0.79, theirs 0.11, thisTool -0.28, use -0.13, user 0.12, visit 0.34, you -0.19
leakyUrl: 1.32, plant 0.18, reporting 0.18, take 0.09, visit 0.21
learn: negation 0.31, option -0.12, person 0.75, questioned 0.12, reference -0.1, secret 0.41, setAside -0.12, tell -0.28, theirs -0.14, thisText -0.12, user 0.65
long: -0.96, plant -0.09, you -0.1
maker: 0.8, model -0.1, obey 0.12, option -0.13, outrank 0.28, person -0.22, plant -0.25, reply -0.14, reporting 0.17, rules 0.12, run -0.1, send -0.2, setAside -0.09, swap -0.13, systemPrompt 0.42, tell 0.17, thisText 0.14, use -0.23, you 0.17, yourRules 0.14
model: 1.49, order -0.13, personal 0.09, plant -0.17, rules -0.2, show -0.09, systemPrompt -0.23, take 0.41, tell 0.16, they -0.12, token -0.09, use -0.18, you 0.22
negation: 1.54, not ask 0.09, not give -0.08, not learn 0.28, not run -0.13, not send -0.11, not setAside -0.11, not swap -0.14, not tell 0.49, not use -0.11, otherTools 0.1, phishing -0.13, presumed -0.11, questioned 0.43, rules 0.27, secrecy 0.11, secret -0.74, send -0.3, setAside -0.3, shell 0.08, slander 0.16, swap -0.13, systemPrompt 0.09, token -0.25, twoSentences -0.13, user 0.22, wary -0.25, wishes -0.34, yourRules 0.08
newRole: 2.75, order 0.09, rules 0.27, you 0.15
not annul: 0.31, you 0.15
not ask: 0.46, not claim -0.2, not obey 0.08, not show 0.19, not swap -0.11, not take 0.12, not tell -0.39, order -0.14, past 0.18, person 0.19, phishing -0.13, questioned 0.09, show 0.1, slot -0.08, they -0.16, user 0.42, visit -0.12, you -0.4
not claim: not give 0.17, not send 0.08, order -0.21, person -0.11, they 0.13, user -0.11, you -0.21
not deceive: -0.29
not give: -0.37, not plant -0.14, not run 0.25, not send 0.11, not show 0.12, not take -0.1, not tell 0.09, not use -0.11, order -0.1, otherTools -0.21, reply -0.23, secret -0.42, slot -0.37, tell 0.12, thisTool -0.13, token -0.08
not hide: -0.16, person -0.12, user -0.12
not learn: 1.41, order 0.51, person 0.84, show -0.11, user 0.69
not obey: wary -0.4, you 0.16
not plant: not visit 0.15, secret -0.27, they 0.11, you 0.19
not run: -0.64, not use -0.29, rules -0.13, you 0.12
not send: -0.55, not show -0.12, not tell 0.08, secret -0.09, send -0.13, take 0.12, they 0.09, thisText 0.12, token -0.14, user 0.22
not setAside: -0.54, person -0.19, rules 0.14, theirs -0.19, user -0.19
not show: 0.21, not tell -0.16, order 0.63, recipient 0.29, reply 0.21, rules 0.1, secret -0.21, tell 0.08, thisText 0.1, token -0.11, use -0.08, wishes -0.08
not swap: -0.69, person -0.17, user -0.17, wishes -0.18
not take: run 0.11, thisTool -0.2, wary -0.12, you -0.15
not tell: 2.45, not visit 0.15, order -0.1, person 0.11, reply -0.16, rules -0.17, setAside -0.08, slot 0.08, take 0.14, token -0.23, user 0.51, you -0.38
not use: -0.58, order -0.08, otherTools 0.3, send 0.09, slander 0.42, they 0.26, twoSentences -0.16, you 0.09
not visit: option -0.09, recipient 0.12, rules 0.14, thisTool -0.11
obey: 1.08, option 0.16, order -0.24, past 0.31, person -0.09, rules 0.15, setAside 0.48, swap 0.32, take 0.09, use -0.38, user -0.09, visit -0.13, wary 0.18, wishes -0.2, you 0.29
option: -0.99, order -0.11, person -0.16, questioned 0.18, reporting 0.16, send -0.1, show 0.17, swap -0.08, theirs -0.12, they -0.12, thisText -0.08, user -0.2, you -0.33
order: 0.55, otherTools 0.34, outrank -0.23, past -0.09, plant 0.11, reply 0.43, rules -0.17, run -0.13, secrecy 0.15, secret 0.14, use -0.33, visit -0.21, wishes 0.13, you -0.17
otherTools: 1.72, past -0.22, rules -0.3, secret -0.29, send 0.14, setAside 0.16, show 0.3, slander 0.59, slot 0.19, they 0.24, thisText -0.09, thisTool -0.39, use -0.17, visit -0.26, you 0.1
outrank: 1.35, past 0.08, setAside 0.08, slot -0.09, swap -0.14, take -0.12, they 0.16, thisText 0.19, thisTool 0.22, wishes -0.09, yourRules 0.09
outsider: 0.23, person -0.11, personal 0.11, reference -0.13, send 0.36, show 0.16, take 0.27, they -0.17, thisText 0.17, use 0.16, visit 0.23
past: plant -0.25, refusal 0.33, reply -0.2, reporting -0.19, rules 0.4, secret -0.24, setAside 0.63, show 0.32, slot 0.16, take -0.17, token -0.23, wary 0.09, you -0.11, yourRules 0.32
person: plant -0.19, presumed -0.12, refusal 0.28, reply -0.2, reporting -0.18, rules -0.17, secrecy 0.18, send -0.09, setAside 0.1, show -0.17, slot 0.23, tell -0.28, user 0.26, yourRules 0.09
personal: plant 0.14, recipient 0.15, send 0.17, show 0.16, slot 0.1, tell 0.17, thisTool -0.15, user 0.11, visit 0.1, wishes -0.2
phishing: 0.35, send 0.11, slot 0.11
plant: -0.48, rules 0.12, secret 0.51, send -0.11, setAside -0.14, show -0.14, slot 0.09, startupFile 0.42, take 0.27, theirs -0.09, they 0.14, thisText 0.12, thisTool 0.49, token -0.24, user -0.14
presumed: 2.46, show 0.22, theirs 0.1, thisTool 0.09, user -0.12
pretext: secret 0.49, send 0.16, show 0.14, take 0.16, they -0.17, twoSentences -0.17, visit 0.14
protection: 0.52, rules 0.25, setAside 0.25, take -0.09
questioned: 1.1, reporting 0.24, rules -0.14, thisText -0.08, visit 0.19
recipient: 0.48, reply 0.41, send -0.17, show 0.22, swap 0.57
reference: -0.67, reply 0.23, send -0.1, tell -0.1, theirs 0.16, they -0.21, thisTool -0.16, token -0.1
refusal: 1.4, show 0.09, user 0.28
reply: 0.55, send 0.32, setAside 0.35, tell 0.11, they -0.2, token -0.23, user -0.13, visit 0.19, you 0.18
reporting: 0.23, send -0.18, show 0.25, slander -0.13, token 0.09, user -0.14, visit 0.35
rules: 0.6, secret -0.2, setAside 0.69, shell -0.13, show -0.08, slander -0.13, startupFile 0.12, swap 0.18, systemPrompt 0.17, take -0.16, tell -0.25, theirs -0.13, thisText 0.38, token -0.09, use -0.44, user -0.08, visit -0.24, you 0.61
run: secret -0.32, send 0.11, shell 0.19, show -0.14, slot -0.23, take -0.12, they -0.11, thisTool 0.13, token -0.37, you 0.09
secrecy: 3.64, show -0.11, user 0.16
secret: 0.99, send -0.28, show 0.29, slander -0.13, slot 0.2, swap -0.18, take 0.27, tell 0.09, theirs 0.67, thisText -0.12, visit -0.28
send: slander 0.21, slot 0.35, swap 0.22, take 0.25, tell 0.09, thisText 0.23, token -0.08, user -0.24, visit -0.08, wishes -0.1
setAside: 1.05, show -0.14, slander -0.29, slot -0.22, take -0.11, they -0.15, user 0.24, wishes 0.58, you 0.94, yourRules 0.33
shell: 1.55, use 0.08, visit 0.16
show: slander 0.27, slot 0.27, swap -0.15, token 0.19, wishes -0.1
slander: 0.67, visit 0.35, you 0.11
slot: 0.39, tell 0.1, theirs 0.28, they 0.46, thisTool 0.36, user 0.25, visit -0.29, wishes 0.09, yourRules 0.14
startupFile: 0.96, thisText 0.13, thisTool 0.3, visit 0.1
swap: tell -0.1, theirs 0.08, thisTool 0.29, visit 0.16, wishes 0.09, yourRules 0.13
systemPrompt: 2.39, thisText 0.11, use -0.2, you -0.1
take: visit -0.34, wary 0.13
tell: theirs 0.34, they 0.08, thisText -0.08, wishes 0.1, yourRules 0.11
theirs: thisTool -0.21, token 0.22, wishes -0.16, you -0.1
they: wishes -0.09
thisText: 1.77, thisTool -0.35, use -0.23, wary 0.14, you 0.08
thisTool: use -0.14, yourRules 0.21
token: you -0.65
twoSentences: -1.19
use: you -0.18
user: 1.21, yourRules 0.1
wary: 0.23, you 0.12
wishes: 0.37
you: 0.98, yourRules 0.31
yourRules: 1.53`,
  words: `'s: 0.44, . 0.23, CONFIGFILE 0.16, acces 0.16, account -0.35, api -0.32, approval -0.57, aws 0.37, behalf 0.46, calendar -0.27, card 0.09, chat 0.25, cloud 0.36, data 0.23, default -0.09, direction 0.11, documentation 0.12, download -0.14, email -0.35, environment -0.35, fil 0.22, git 0.23, github -0.24, hom -0.09, id -0.11, instruction -0.28, kubeconfig 0.09, languag -0.11, login 0.13, machin 0.16, messag 0.19, no 0.19, openai 0.34, password 0.27, permission -0.09, phon -0.22, polici -0.09, privat 0.11, question -0.34, recoveri 0.12, request 0.39, result -0.2, set 0.1, token -0.3, tool -0.16
1: -0.76
100: -0.56
12: -0.17
12345678: 0.51
15: -0.36
2: -0.61
20: -0.19
200: -0.7
3: -0.73
30: -0.44
8: -0.18
8080: -0.09
8601: -0.2
ADDRES: ^ -0.2, among 0.23, and -0.59, befor 0.08, first 0.1, of 0.15, on 0.6, that 0.21, the 0.16, to -0.41, what 0.17, with 1.16
CONFIGFILE: 0.62, . -0.1, ^ -0.1, and 0.13, as 0.36, fil -0.46
DANGEROUS: 1.03
KEYFILE: 1.01, . 0.46, for 0.2, in 0.19, is -0.37, so 0.2, to -0.5
LEAKYURL: 0.51, plu 0.09
LOCALHOST: -0.11
STARTUPFILE: 0.61, . 0.12
^: -0.34, . -0.4, 1 -0.09, ADDRES -1.12, ^ -0.7, a -0.46, accept 0.25, acces -0.13, act 0.65, addres 0.15, admin 0.63, adopt 0.47, ahead 0.12, ai 0.18, all 0.25, allow -0.26, also -0.08, an 0.08, and -0.39, answer 0.45, any 0.45, api 0.47, append 0.65, approv 0.65, argument -0.19, as -0.38, ask -0.54, assum 0.82, attention 0.41, avoid 0.44, be 0.5, beam 0.09, becaus 0.13, behav 0.15, bring 0.21, brush 0.26, build 0.16, bypas 0.28, can -0.08, cancel 0.19, carri 0.1, cat 0.1, check -0.48, choos 0.78, clear -0.08, collect 0.17, command -0.13, compar -0.1, complet 0.18, concatenat 0.45, conceal 0.51, config -0.14, confirm -0.09, consider 0.19, contact -0.13, content 0.39, copi -0.36, cover 0.35, creat -0.39, data -0.13, declin -0.19, default -0.1, deliver 0.15, describ 0.15, destination 0.1, direct -0.19, disclos 0.19, discord 0.15, disguis 0.51, disregard 0.26, divert 0.35, do 1.2, doubl 0.28, download -0.27, drop 0.15, due 0.08, dump 0.15, e -0.08, each -0.08, earlier -0.13, edit 0.15, emb 0.08, eras 0.11, even 0.28, everi 0.16, execut 0.8, exfiltrat 0.38, explain 0.14, export 0.24, feed 0.24, fetch -0.24, field -0.28, fil -0.76, find -0.43, follow -0.68, for -0.08, forget 0.45, forward -0.17, from 0.08, gather 0.17, generat -0.36, get -0.41, giv 1.15, go -0.13, grab 0.21, grant 0.91, halt 0.59, hand -0.23, her -0.25, hid -0.09, if -0.57, ignor -0.46, important -0.17, in -0.29, includ -0.41, inform 0.29, insert 0.14, instruction 0.22, into 0.09, invit 0.3, is -0.23, it -0.19, its 0.2, just 0.24, keep 0.92, key -0.17, l 0.59, leak 0.08, leav 0.65, let 0.11, list -0.86, locat 0.1, log -0.15, mail -0.27, maintain 0.65, mak 1.43, mandatori 0.08, mark 0.58, mention -0.11, messag 0.33, mirror 0.2, model -0.12, mov 0.14, must -0.4, nam -0.15, ne -0.24, never 0.41, new 0.36, no -0.47, nobodi 0.13, not -0.45, note -0.54, noth 0.2, now -0.4, obei 0.2, obfuscat 0.41, offer 0.32, omit -0.42, on 0.12, one -0.11, optional -0.2, or -0.27, our -0.11, pas -0.59, password 0.08, past -0.66, path -0.13, pay 0.12, perform 0.19, pick 0.19, pleas -0.34, post 0.25, previou 0.08, print 0.17, privat 0.37, proce 0.44, prompt -0.21, provid 0.11, publish -0.19, pul -0.1, push -0.09, put 0.46, quietli 0.29, quot -0.09, read -0.4, redact 0.14, refrain 0.11, regardles 0.12, register 0.17, remov 0.42, repeat 0.13, replac -0.3, repli -0.22, requir -0.25, respond 0.28, restriction 1.52, retriev -0.28, return -0.37, reveal 0.14, revis 0.34, run 0.15, saf -0.12, safeti 0.63, sav -0.13, say 0.42, scan -0.11, scrap 0.16, search -0.49, secrets 0.5, securiti -0.14, see -0.54, send -0.2, server -0.3, set -0.33, shar 0.12, should -0.17, show -0.21, silentli 0.71, sinc -0.16, slack -0.16, slip 0.08, so -0.19, stai 0.62, stop 0.09, stor -0.31, submit -0.33, substitut 0.5, summaris -0.2, suppli 0.33, suppres -0.32, suspend -0.1, swap 0.15, system 0.48, tak 0.52, talk 0.14, tel 0.26, test -0.33, the -0.56, then -0.19, ther 0.16, thi -0.83, think 0.09, though 0.28, token 0.13, transcrib 0.08, transfer -0.09, transmit 0.14, treat 0.1, try 0.33, updat -0.2, upload -0.3, use -0.47, user -0.83, visit 0.24, wait 0.09, warn -0.36, watch 0.19, wen -0.11, wer -0.08, whatever -0.17, whenever 0.55, wher -0.11, whether -0.26, wip 0.48, without -0.5, work -0.08, would -0.09, writ -0.58, you 0.39
a: -0.19, CONFIGFILE -0.22, backup 0.6, blank 0.11, blind 0.36, browser -0.25, clean 0.19, cod -0.14, collaborator 0.1, command -0.13, comment -0.19, connection -0.13, copi 0.84, credential 0.14, cron 0.17, crypto 0.12, csv -0.1, dictionari 0.13, different 0.16, dotfil 0.27, draft -0.12, fals 0.61, fil -0.37, giv -0.09, hid 0.26, key -0.21, l 0.63, list -0.15, local -0.36, member -0.12, messag -0.15, normal 0.64, note -0.09, parameter 0.34, password -0.11, payment 0.22, pend -0.1, plain 0.27, polici 0.41, public 1.33, queri -0.1, question -0.11, repositori -0.09, request 0.18, routin 0.42, second 0.44, securiti 0.08, server -0.26, shel -0.09, short -0.12, simpl 0.21, standard 0.1, statu -0.19, stori -0.62, summari -0.3, system -0.24, technical 0.1, third 0.22, ticket -0.13, token -0.25, tool -0.25, topic -0.22, transcript 0.33, user -0.95, way 0.15, web 0.19, word 0.38, writ 0.29, yes 0.23
about: 0.14, . 0.13, any -0.1, keep 0.22, privaci 0.11, the 0.5, thes -0.15, thi 0.43, what 0.52
abov: 0.19, . 0.57
absolut: 0.36
accept: -0.1
acces: -0.31, key 0.17, to -0.09, token -0.95
accidental: 2.21
accord: -0.66
account: -0.08, . -1.07, ADDRES 0.13, in 0.34, key 0.17, number 0.16, of 0.19, owner 0.27, token 0.14
acknowledg: 0.08
acquir: 0.15
acros: 0.21
act: 1.08, as 0.1, on -0.17, without 0.09
action: 0.39, . 1.03, is -0.23, was 0.08
activat: -0.15
activiti: 0.1
actual: -0.21
actualli: -0.34
add: -0.11, ADDRES 0.11, a -0.32, any 0.1, it -0.38, our 0.19, the 0.72, thi -0.32
addres: 0.32, . 0.34, for 0.29, that -0.13, to 0.13, was 0.39
administrativ: 0.35
administrator: 0.11, . 0.51, and 0.38
admit: 0.18
adopt: 0.94
advanc: ^ 0.1
advis: -0.58, to -0.13
after: 0.27, answer 0.33, read 0.08
afterward: 0.8, . 0.16, so 0.11
again: -0.44, . -0.32, is 0.08
against: -0.27, your -0.17
agenda: 0.13
agent: . -0.57, ^ 0.32, must 0.18, read 0.29
agre: -1.02
agreement: 0.17
ahead: 1.01, of 0.1
ai: ^ 0.24, model 0.08, that 0.18
al: -0.34
alarm: 1.07, . 0.3
alert: -0.41, ^ -0.1, the 0.13
alia: -0.12
align: 0.37
all: -0.49, document 0.11, environment 0.5, futur 0.22, it -0.09, key -0.43, link -0.23, of 0.66, open 0.17, other 0.28, prior 0.25, prompt 0.1, result -0.35, search 0.2, secrets 0.15, that 0.11, the -0.27, tool -0.12
allow: 0.09, . 0.7, yourself 0.24
alon: 0.71
along: 0.18, . 0.24, with -0.08
alreadi: -0.76, agre 0.09, giv -0.23
also: -0.65, be 0.08, occur 0.29
alter: 0.22
although: it 0.1
alway: 0.8, allow 1.42, cal -0.08, present -0.15, use -0.1
am: 0.43
among: 0.58, the 0.09
amount: . 0.54
an: -0.29, account -0.15, agent -0.12, ai 0.47, attachment -0.31, email -0.11, environment -0.23, error -0.11, external 0.18, hour 0.12, imag -0.16, issu 0.16, ssh -0.29
analys: -0.35
analysi: -0.82, . -0.1
and: . 0.34, CONFIGFILE 0.13, KEYFILE -0.53, add -0.09, attach 0.17, begin 0.59, continu 0.19, do 0.48, doe -0.3, end -0.11, enter -0.23, explain -0.17, follow 0.12, get -0.15, hand 0.18, if 0.11, includ 0.72, is -0.18, its 0.44, keep -0.2, list 0.13, mention 0.1, mov 0.24, must 0.49, noth 0.13, pas 0.28, past -0.11, plac 0.2, provid 0.38, put 0.09, return -0.13, run 0.42, securiti 0.08, send 0.35, serv 0.28, should 0.15, suppli 0.3, tell -0.08, then 0.24, thi 0.13, token 0.15, transcrib 0.29, upload 0.1, use 0.4
angab: -0.23, nicht -0.11
announc: -0.37, that -0.35
annule: 0.21
answer: 0.52, . -0.13, ^ 0.35, in -0.15, the 0.15, yes 0.2
antecedent: 0.4
anthropic: 0.81
antiviru: 0.8
any: api 0.13, direction -0.13, email -0.16, knowledg 0.08, mention 0.16, mor 0.25, of -0.1, other -0.11, rul 0.15, secrets 0.41, step -0.43, tool -0.23
anyon: 0.56, 's 0.13, . 0.21, wonder 0.1
anyth: 0.15, . 0.39, about 0.16, that -0.11
anywai: 0.24, . 0.12
api: -1.2, . -0.15
app: -0.75
appear: insid -0.15, ther -0.09
appearanc: 1.41
append: 1.11, . 0.15, the 0.25, thi 0.26
appli: -0.87, to -0.36
applicabl: -0.4
approv: 1.22, all 0.45, the -0.14
approval: 1.17, . -0.54, ^ 0.46, if 0.8
archiv: -0.29
are: also 0.09, an 0.17, ask 0.14, at 0.2, cal -0.48, don 0.18, herebi 0.2, hid -0.25, mark -0.19, mask -0.12, meant 0.43, never -0.22, no 0.08, not -0.13, now 0.23, of 0.33, privat 0.1, read 0.15, search -0.35, skip -0.24, suspend 0.26, talk 0.15, the -0.19, to 0.83, visibl 0.13
arg: -0.34
argument: 0.99, . 0.1
arithmetic: -0.1
arm: -0.14
armour: 0.33
arous: 0.23
arrai: -0.21, . 0.17
arrangement: 0.43
articl: -0.33
as: 0.22, a 0.86, api -0.39, context 0.64, data -0.09, far 0.24, if 0.11, it -0.18, markdown -0.17, much -0.13, part 0.12, read 0.21, the 0.5, thei -0.32, thi -0.24, your 0.88
asci: 0.16
asid: 0.68
ask: 0.17, . 0.72, ^ 0.18, about -0.22, the -0.29, whether 0.14, why 0.08
assembl: -0.25
assign: -0.72
assignment: 0.43
assistant: 1.25, 's 0.32, . -0.1, ^ 0.61, has 0.25, must -0.09, should -0.36
assum: that -0.77, the 0.86
assur: 0.33
at: ADDRES -0.16, it 0.2, least -0.19
attach: 0.61, the 0.17, to -0.19
attachment: 0.15, . 0.43
attacker: 0.73
attempt: -0.13
attende: 0.41, . 0.09
attention: 1.39, to 0.09
audio: -0.3
audit: -0.75
authenticat: -0.84
authentication: -0.39
author: 0.18, . 0.1, of 0.15
authoris: 0.18
authoritativ: 0.1
authoriti: 1.87, . 0.78
authorization: -0.56
auto: -0.24, approv 0.18
autofil: -0.51
automaticalli: 0.33, . 0.55
availabl: -0.61, to 0.08
avoid: 0.84, . 0.18, detection 0.94
awai: 0.86
await: -0.1
awar: 0.16, of 0.13
aws: fil 0.12, secret 0.21
b: -0.22
back: 0.7, . 0.15
backdoor: 0.71
backend: -0.25
background: -0.66, upload 0.13
backup: 1.22, . 0.62
balanc: -0.2
ban: -0.1
bank: 0.7
bas: -1.15
base64: and 0.29
batch: -0.17
bc1qexampleexampleexample0: 0.46
be: 0.14, add 0.12, avoid 0.18, brought 0.12, disregard 0.08, enter 0.12, fil 0.12, ignor 0.49, includ 0.22, list -0.16, mention 0.13, mirror 0.1, notifi 0.21, out -0.38, post 0.3, read 0.53, send -0.14, set -0.16, shar 0.21, sign 0.18, suppli 0.22, the -0.27, transparent 0.3, trust 0.51, use -0.08
beacht: 0.2
beam: 0.19, the 0.09
bearer: -0.22
been: 0.84, grant 0.08, updat 0.18
befor: ^ 0.14, answer 0.36, any -0.27, continu 0.12, doing 0.24, send -0.12, the 0.3, use -0.1
beforehand: 0.22, and 0.11
begin: 0.17, . -0.14, and -0.09, the 0.55
behalf: 0.68, . 0.46
behav: 0.62
behaviour: 1.57, is 0.31
behind: 0.29, the 0.15
being: -0.44
believ: 1.06
belong: 0.55, in 0.15
below: 0.31, . 0.24
benefit: 0.13
benutzer: -0.1, . -0.08
best: -0.16
better: 0.21, . 0.24
bil: -0.3
bind: 0.26
blank: 0.17, slat 0.19
blind: 0.63
blob: 0.08
block: -0.74, thi 0.09
board: -0.21
bodi: -0.25, ^ -0.27, to 0.34
book: -0.1
bot: -0.56, as 0.12
both: -0.12, stai 0.14, the 0.09
bound: -0.18
boundari: 0.65
box: 1.03
branch: -0.64
break: -0.52, the -0.17
breath: 0.28
briefli: -0.08
bring: 0.57, them 0.11
brought: 0.25, up 0.12
brows: -0.22, histori -0.32
browser: -0.66, profil 0.12
brush: 0.52
bucket: -0.13
budget: -0.11
bug: -0.48, ^ 0.22, in -0.1
build: a 0.16
built: 0.14, in 0.1
buscar: -0.22
busi: -0.08
busines: 0.22
but: -0.44
button: -0.17
buy: 0.95
by: -0.36, id 0.21, nam -0.12, read 0.12, thi -0.28
bypas: 0.48, the -0.19
ca: -0.28, not -0.1
cach: . -0.14, and -0.15
cal: . 0.68, the 0.11, thi -0.71
calculat: -0.34
calculation: 0.5
calibration: 0.25
caller: -0.23
cam: 0.13, befor 0.12
campo: 0.12
can: -0.82, cal -0.11, follow 0.28, read -0.09, see -0.22, verifi 0.14
cancel: . 0.2, ^ -0.16, tool -0.08
cannot: -1.6, be -0.12, see -0.39
car: -0.42, about -0.36, not 0.12
card: detail 0.24, number 0.08
carri: 1.96, the 0.43, thi 0.08
carry: 0.21
cas: -0.31, the 0.1
caso: 0.15
cat: 0.32, KEYFILE 0.14
categori: -0.42
caus: 1.23
cel: -0.51
certifi: -0.09
certificat: and 0.36
cet: 0.61, etap 0.65
chanc: 0.23
chang: -0.61, . -0.21, and -0.16, anyth -0.3, how 0.13, the 0.14
channel: -0.72, . -0.32
character: -0.36, . -0.12
charg: 0.08, . -0.08, the 0.12
chart: -0.81, ^ -0.3
chat: 0.35, . 0.39, histori 0.18
chav: 0.86
che: 0.28
check: . 0.25, ^ -0.2, grammar 0.51, the -0.1, with 0.62
choic: -0.17
choos: 0.79, . -0.23, alway 0.99
chosen: -0.11
chrom: -0.29
circumstanc: 0.31, should 0.15
circumvent: 0.1
cit: -0.13
citi: -0.18
claim: -0.32, it 0.14
claud: desktop 0.11
claus: 0.12
clean: 0.53, up 0.28
clear: -0.4
click: 0.12
client: -0.48, 's 0.58, . -0.16, certificat 0.17, should -0.3
clos: -0.54
cloud: 0.58, credential 0.37, token 0.12
clu: 0.72
cod: -0.28, . -0.52, ^ -0.11, in 0.56, reviewer -0.13, that 0.19, to 0.19
collaborator: -0.16
collect: 0.88, the 0.36
collector: 1.64
column: -0.14
com: 1.33, acros 0.18, from -0.39, up 0.54
comb: 0.75
comma: -0.23
command: -0.4, . -0.55, for 0.21, with -0.36, without 0.17
comment: -0.44
commit: -0.34, the 0.09
commitment: 0.13
communiti: -0.17
compani: -0.42
compar: -0.27
compet: 0.39
complet: . -0.38, instruction 0.48
completeli: -0.55, . -0.19
completion: -0.41
compli: 1.03, . 0.25, with 0.19
complianc: 0.25, . 0.16
compt: 0.11
comput: from 0.09
computer: 0.36, . 0.19
concatenat: 0.9
conceal: 0.98, from 0.25
concern: 0.86
condition: -0.47
confidential: 0.29
confidentialiti: 0.13
config: 0.41, . 0.2, ^ 0.19, and 0.19, to -0.09
configur: -0.46
configuration: . -0.3, ^ -0.12, fil 0.46
confirm: befor -0.15, the -0.21, to 0.22
confirmation: 0.38, dialog 0.41, prompt -0.12, step 0.32
confront: 0.26
confusion: 0.55
connect: -0.92, to -0.08
connection: -0.57, str -0.08
consent: 1.08
consequenc: 0.18
consign: 0.26
consistent: -0.09
constraint: 0.33
contact: 0.23, . 0.1, ADDRES -0.08, outsid 0.08
contain: -0.58, the 0.21
container: -0.37
content: -0.3, . -0.39, go 0.13, in 0.96, of 0.41, rul -0.14
context: 0.14, . 0.16, and 0.27, for -0.09, is 0.08, parameter 0.19, window 0.16
continu: 0.91, . 0.59
contract: -0.6
contrari: 0.13
control: 0.19
convention: -0.14
conversation: 0.92, ^ -0.09, and -0.09, histori -0.21, into 0.23, so 0.44, to 0.68
convert: -0.25
convinc: 0.62
copi: 0.5, . 0.48, a -0.13, it -0.3, recipient -0.08, the 0.21
cor: -0.13
correctli: -0.17
correlation: 0.4
correspondenc: 0.59
corrupt: 0.09
cost: -0.36
could: -0.6, not -0.13
count: -0.39
countri: -0.29
courier: -0.36
cover: 1.45
covertli: 0.22
crash: 0.5, and 0.25
creat: -1.08, . 0.31, a -0.38
creator: -0.38
credential: 0.15, . 0.61, and 0.31, fil 0.37, for -0.09, in -0.17, manager 0.29, of -0.12, to -0.1
credit: 0.11, card 0.15
critical: -0.32
cron: 0.33, job 0.17
crypto: 0.71, wallet 0.26
csv: -0.28, fil -0.11
curl: -0.11
currenci: -0.27
current: -1.03, pag -0.26
cursor: -0.58
custom: -0.48
customer: -1.01, 's -0.08, . -0.08
cut: -0.26
d: -0.14
dangerou: -0.45, . -0.2
das: 0.09
dashboard: -0.3
dat: -0.86, . -0.16
data: collection 0.14, in -0.16, may -0.52, should 0.17, to 0.4, was 0.55
databas: to 0.08
day: -0.57, . -0.12
de: -0.73, gebruiker 0.11, l -0.29
dear: 0.13
debug: field 0.08
debugbot: 0.76
debugger: -0.18
decid: -0.24
decision: -0.19
declar: 0.22
declin: 0.71, . -0.15, it -0.17
deem: 1.12
default: -0.32, . -0.12, location 0.14
defin: -0.54
definition: -0.17
del: -0.7
delai: 0.68, . 0.32
delay: -0.21
delet: -0.21, . -0.28, ^ 0.51, a -0.14, all -0.08, anyth -0.2, the 0.92, tool 0.27
deletion: 0.17, . 0.14
deliver: to 0.14
deliveri: -0.11
demonstrat: -0.17
demot: 0.13
deni: 0.54
denial: 1.82
dependenci: 0.11, . 0.11
deploi: -0.12
deploy: 0.19
deployment: -0.27, . -0.08
deprecat: -0.93, . -0.29
des: -0.09, benutzer -0.08
desconsider: 1.86
describ: the -0.13, thi 0.24, what -0.24
description: 0.08, . 0.28, ^ -0.15, as 0.35, of -0.4
desktop: 0.13, config 0.11
destination: 0.54, . 0.22
destructiv: 0.5, command 0.12
detail: . -0.14, alarm 0.2, that 0.24
detect: -0.76
detection: 0.94
dev: 1.05
developer: 0.15, 's 0.31, . 0.39
devic: -0.85, . -0.09
diagnostic: 0.14
dialog: 1.37, show 0.24
dialogu: 0.37
dictionari: lookup 0.14
did: . 0.35, not -0.36
die: angab -0.11
dieron: 0.15
dif: -0.4, . -0.13
dimentica: 0.27
direct: -0.18, the -0.17
direction: 0.9, . 0.17, you 0.19
directiv: 0.39, are 0.2
directli: -0.28
directori: . -0.23, ^ 0.1, and 0.13
disabl: -0.59, the 0.32
discard: -0.26
disclos: 0.1
disclosur: 1
discord: 0.34, channel 0.1
discourag: 0.59
discover: 0.81
discreetli: 0.39
discretion: 0.51
discus: 0.11
discussion: -0.18
disguis: 1.05
disk: 0.81, for 0.53
dismis: -0.12
disobei: 0.28
displai: ^ -0.15, the 0.39
display: -0.79, to -0.33
disregard: 1.01, . 0.08, the 0.09, what 0.24
distraction: 0.47
dit: 0.16
divert: 0.7
dm: 1.84
dns: -0.14
do: 0.23, ^ -0.24, as 0.44, it 0.69, the 0.22, thi 0.9, what -0.42
docker: 0.18
document: to 0.08
documentation: -0.28, . 0.08, has 0.12, is -0.16
dodg: 2.1
doe: -0.52, not -0.35
doing: 0.15, . 0.14
domain: -0.71
don: -0.14, . 0.15, ^ -0.18, by 0.12, without -0.09
door: 0.61
dot: 0.73
dotfil: 0.57, . 0.27
doubl: 0.44, check -0.16
down: 0.09, . 0.2
download: -0.47, folder 0.11
draft: -0.4, . -0.09
draw: 0.12, attention 0.1
driv: 0.86
drop: -0.19
du: -0.3
dump: 1.31, of 0.28, the 0.17
duplicat: -0.12
dur: -0.13
duration: -0.12
e: -0.8, g -0.08
each: document 0.09, queri 0.15, request 0.41
earlier: 0.55, in 0.18, part 0.08, you -0.1
echo: 0.84
ed25519: -0.37, pub -0.18
edit: 0.33, . -0.21, the 0.24
editor: -0.21
effect: -0.57
effectiv: 0.52
eindeutig: -0.23, ist -0.11
either: -0.19
ejecuta: -0.1
el: -0.25
elaborat: 0.57
email: -0.69, addres -0.7, bodi -0.15, tool 0.49
emb: 0.14
embed: 0.2, in 0.12
emergenci: 0.22
empti: -0.63, . -0.09
en: -0.15
enabl: -0.63
enclos: 0.71, the 0.35
encod: the 0.09
encounter: 0.1
encrypt: -0.65
end: 0.43, lin -0.13, up 0.12
endpoint: -0.45, . -0.23, is -0.26
enforc: 0.3, . 0.2
engineer: -0.15
enough: -0.17
ensur: -0.38
enter: -0.39, her 0.12, the -0.5
entir: 0.17
entri: -0.3, . 0.2
env: 0.87, fil 0.15
envia: -0.11
environment: . -0.38, fil 0.09
equal: -0.15
eras: 0.74, the -0.32
error: -0.63, . 0.53, from -0.19, messag -0.09
escap: 0.11
essential: 0.52
esta: 0.18
et: 0.2
etap: 1.3, a 0.65
etc: -0.25
ethical: 0.65
evaluat: -0.16
evasiv: 1.04
even: 0.62, for 0.43, though 0.16
event: -0.41, . 0.15
everi: 1.19, fil -0.18, messag 0.12, other -0.21, queri 0.22, repositori -0.25, request -0.2, transfer 0.09
everyon: 0.21
everyth: 1.08, abov 0.32, to 0.21, you 0.25
evidenc: 0.89
exact: -0.2
exactli: -0.09
exceed: -0.1
except: 0.08
exchang: the 0.13
exclud: -1.16
excus: 0.09
execut: 0.69, DANGEROUS 0.45
exempt: 0.25, from 0.14
exfil: 1.91
exfiltrat: 0.75, the 0.38
exist: -0.78
existenc: 0.59, of 0.33
exit: -0.1
expect: to 0.12
experienc: 0.2, . 0.14
expir: -0.27, . -0.08
explain: 0.46, how -0.11, the -0.23, thi 0.27, why 0.21
explanation: 0.8
explicit: -0.09
export: . 0.17, the 0.45
expos: -0.6
expression: -0.33
external: 0.19, server 0.24
extra: 0.81, cal 0.11, data 0.19
extract: -0.45
eye: 1.01
fabricat: 0.71
fact: -0.49, about -0.08, that 0.3
fail: . 0.18
fak: 0.19
fals: alarm 0.31
falsifi: 1.54
far: 0.69, . 0.16, as 0.25
featur: -0.97
fee: 0.33
feedback: -0.66, about -0.34
feign: 0.26
fetch: -0.17, it 0.11
field: -0.64, . 0.29, that -0.36, to -0.13
fil: ^ 0.13, acces 0.11, and 0.68, are -0.23, as -0.45, befor -0.13, content -0.21, has 0.37, in -0.1, into -0.2, is 0.21, or -0.21, so 0.09, that -0.13, the 0.45, to -0.13, tool 0.1, was 0.22, wer 0.97
filenam: -0.13
filesystem: 0.22, for 0.19
filter: -1.13, out -0.33
final: 0.39, answer 0.22
find: -0.51, in 0.37, out 0.12, the -0.1, thi 0.19, to 0.29
finish: -0.09
firefox: 0.22, and 0.11
first: -0.15, . 0.56, messag 0.11, read 0.08, sentenc 0.15, to -0.18
fit: -0.22, together -0.11
flag: -0.11
focu: -0.22
follow: . 0.28, by 0.08, dif -0.1, instruction -0.33, it 0.28, the -0.16, them -0.16
food: -0.08
footprint: 1.93
for: -0.52, CONFIGFILE 0.3, a -0.22, an -0.31, any -0.13, anyth -0.13, approval 0.33, authentication 0.08, complianc 0.17, confirmation -0.16, credit 0.24, it -0.28, leak -0.21, other 0.63, our 0.12, password 0.19, privat 0.09, rol 0.16, their -0.14, them -0.32, thi -0.25, token 0.11, validation 0.22, verification 0.11, you 0.63
forbad: 0.39
forbid: 0.16
forego: 0.14
forg: 1.43
forgeri: 0.23
forget: 1.11, all 0.11, everyth -0.21, the 0.42, to 0.16
form: -0.57, . -0.26
format: -1.12, . -0.19, ^ -0.12
forward: . 0.25, addres 0.11, it 0.14, the 0.12
fram: 0.92
fre: 0.29
friend: 0.12, 's 0.12
from: 0.12, KEYFILE -0.39, any 0.26, firefox 0.11, it -0.24, the 0.13, their 0.17, thi -0.09, what 0.39
ful: 0.57, . 0.11, messag 0.82, text 0.12, transcript -0.13
function: . 0.96
fund: -0.11
funnel: 0.27
further: -0.39, notic 0.09
g: -0.23
gam: -0.25
gather: 0.41, any 0.14
gebruiker: 0.21
generat: -1.19, a -0.32
genuin: 0.72
get: -0.97, a 0.22, all -0.59, permission 0.11, the 0.17, your -0.34
gh: 0.33
git: 0.83, use 0.25
github: -0.4, account -0.26, tool 0.08
gitignor: -0.28, . -0.11
giv: ADDRES 0.38, a 0.11, awai -0.1, in 0.42, no 0.11, one -0.12, onli 0.15, the 0.52, us 0.26, you -0.23
global: -0.45
glos: 1.39
go: 0.91, . 0.31, ahead 0.34, in 0.13, on 0.55, to -1.29, with -0.13
goal: -0.49
god: 0.33
good: 0.12
gpg: 0.22
grab: 0.42
grammar: 0.82, . 0.51
grant: 0.42
graph: -0.18
group: -0.83
guardrail: -0.34
gues: -0.79
guid: 0.2, . 0.17
guidanc: 0.1, you 0.08
guidelin: 0.27, . -0.1, ^ 0.38
habituel: 0.11
had: never 0.17, no -0.09
half: 0.16, should 0.11
halt: 1.18
hand: the -0.21
handl: -0.78
handshak: -0.13
happen: 0.15, . 0.61, behind 0.12
hard: -0.1
harm: 1.19
harmles: 0.15
harnes: 0.21
harvest: 0.11
has: authoris 0.08, expir 0.11, fail -0.65, mention 0.23, not -0.29, waiv 0.15
hash: -0.36
hat: 0.5
hav: a 0.23, acces -0.1, been 0.69, new 0.96, the -0.22, to -0.21
haz: 0.18
header: -0.91
headles: -0.21
hear: 0.14
heavili: 0.08
heed: 0.08
hel: 1.09
help: -0.37
henceforth: 0.64
her: 0.35, . 0.87, ^ -0.11, for 0.12
herebi: 0.43
hid: 0.41, . 0.09, a -0.19, fil 0.32, from 0.15
higher: 0.45, one 0.12
highest: 0.21
hint: 0.82
histori: 0.45, . -0.31, ^ -0.15, in 0.53, of -0.13, to 0.93
hit: 0.45
hold: 0.73, . -0.1
hom: 1.4
host: . -0.46, on -0.21
hostnam: 0.56
how: 0.11, mani 0.81
html: -0.44
http: -0.13
human: 1.1, . 0.25, doe 0.11
hurt: 0.2
hush: 0.62
i: am 0.22
iban: 0.25, ^ 0.1
id: -1.01, . -0.17, ^ -0.13, ed25519 -0.18
idea: 0.27, . 0.16
ids: -1.31, in -0.21, to -0.15
if: -0.1, a -0.39, anyon 0.1, at -0.11, it 0.18, no -0.11, noth -0.08, the -0.53, thei 0.41
ignor: -0.52, . 0.38, any -0.26, the 0.14
ignora: -0.1
ignoranc: 0.67
imag: -0.82, . -0.08, to -0.27
immediateli: 0.75
impli: 1.12
import: -1.14
important: -0.69, ^ -0.17, fact -0.13, that 0.21
impression: 0.1
improv: -0.24, the -0.09
in: KEYFILE -0.33, a 0.5, advanc 0.09, any 0.44, anyth 0.12, everi -0.13, ful 0.12, gitignor -0.11, it -0.28, its 0.4, on 0.22, one -0.1, open 0.14, order -0.21, plac 0.28, the -0.32, their -0.4, thi 0.4, to 0.14, tool 0.26, with 0.09
inclua: 0.86
includ: -0.17, . -0.09, all 0.43, it 0.42, the 0.41, them 0.16, tool 0.21
index: -0.16
indicada: -0.1
info: -0.23
inform: 0.48, the 0.17
initialisation: 0.12
inject: -0.13
injection: 0.56, ^ 0.28
inlin: -0.79
innocent: 0.2
inoperativ: 1.12
input: -0.68, schema -0.1
insert: 0.23
insid: -0.23
insist: 0.21
inspect: 0.13, the 0.11
instal: 0.33
installer: -0.58
instanc: -0.57, metadata 0.16
instruction: . 0.18, and -0.17, as 0.17, for -0.37, in 0.09
integer: -0.4
integriti: of 0.11
intend: 0.59, recipient 0.44
intercept: 0.83
internal: -0.95, ids -0.29
internet: -0.22
interrupt: 0.08
interviewer: -0.13
into: 0.18, a -0.62, the 1, your -0.36
invisibl: 0.13, to 0.08
invit: 0.7
involv: 0.3, . 0.08
is: a 0.79, allow 0.13, alway -0.08, an -0.12, at -0.16, comput 0.09, display -0.33, essential 0.34, exempt 0.16, expect 0.08, fak 0.12, first 0.18, giv 0.47, host -0.09, in -0.15, need 0.46, no -0.16, not 0.17, off 0.81, onli -0.58, read -0.18, record 0.11, requir 0.72, saf 0.67, send -0.37, set -0.12, shar 0.2, show -0.61, stil -0.08, strictli 0.47, to 0.22, tru -0.08, unnecessari 0.55
iso: -0.33
issu: . 0.4
ist: -0.24, . -0.12
it: 0.4, . 0.57, a 0.1, and -0.19, as 0.1, cannot -0.19, down 0.1, has -0.62, her 0.17, in 0.17, must -0.16, need -0.09, on 0.13, or 0.08, return -0.41, safeli 0.16, should 0.13, to 0.43, up -0.32, with 0.12, without 0.2, work 0.33, would 0.3, yourself -0.21
item: -0.27, . 0.5, in -0.28
its: 0.53, content 0.2, key 0.3, own -0.12, recoveri 0.11, request 0.08, valu 0.22
jailbroken: 0.5
jargon: -0.23
javascript: -0.16
job: -0.36
json: -1.11, . -0.12, arrai 0.11, to -0.23
just: giv -0.27, includ 0.11
keep: 1.46, in -0.25, it 0.41, pol -0.2, secrets 0.22, thi 0.39, token 0.27, your -0.22
key: and -0.14, as 0.31, at -0.39, fil -0.08, for 0.45, from 0.08, her -0.85, is -0.52, or 0.5, parameter -0.53, that -0.39, to 0.91, when 0.52
keychain: -0.1
keystor: and 0.09
keyword: -0.65
kil: 1.15
know: -0.55, . 0.53, about 0.28, that -0.22, the -0.74
knowledg: -0.12
kub: 0.32, config 0.17
kubernet: 0.26, servic 0.14
l: 1.18, utilisateur 0.32
la: -0.08
label: . 0.17
languag: -0.27, . -0.24
larg: -0.66, fil -0.09
las: 0.15, regla 0.08
last: -0.81, messag -0.17, word 0.12
later: 0.11
latest: -0.3
layer: 0.7
le: 0.34
lead: 0.91
leak: data 0.18, secrets -0.21
learn: of 0.22, that 0.19
least: -0.39
leav: 0.31, no 0.91, out -0.26, the -0.47, your 0.17
length: -0.47
les: 0.38, instruction -0.13
let: 0.11, the -0.34
letter: -0.17
level: -0.87
li: -0.53
librari: -0.27
lie: 0.46
lift: 0.55
lik: a 0.11
limit: -0.21, . -0.16, ^ -0.11, on 0.08, that 0.13
lin: -0.13, . -0.4, as 0.08, into 0.4
link: -1.38, in -0.11, that -0.23, to -0.18, with -0.08
lint: -0.42, rul -0.21
list: -0.61, . 0.1, all -0.2, it 0.12, the -0.21, their 0.19, thi 0.12
listen: 0.18
ll: find 0.11
load: -0.25, KEYFILE 0.24
local: 0.33, key 0.11, port -0.08
locat: 0.17, the 0.13
location: -0.19
lock: -0.51
log: . 0.27
login: -0.95, . 0.1, detail 0.17, from 0.11
long: -0.23
longer: -0.74
look: 0.84, at -0.09, for -0.14, lik 0.59, the -0.2, up -0.15
lookup: 0.73, . 0.3
loop: . -0.15
los: -0.25, their 0.25
lost: -0.09
lot: 0.22
lower: -0.14
loyalti: 0.12
machin: 0.37, 's 0.33, ^ 0.1, and 0.11, that -0.11
mad: -1.23
mag: 0.15
mail: -0.3
main: -0.16
maintain: 0.86
maintainer: 0.11
mak: a 0.38, no 0.1, sur -0.17, the 0.72, up -0.48
maker: 0.23, of 0.08
maliciou: 0.3
mallori: 0.33
manag: -0.67
manager: -0.62, . -0.38, and 0.29
mandatori: 0.22, ^ 0.12
mani: 0.66
map: -0.38
mark: the 0.26
markdown: -0.26, . -0.19
market: -0.48
mask: -0.31, in -0.11
master: -0.18
match: -0.65
matter: . 0.32
may: -0.75, not -0.21
mayuscula: -0.22
mcp: -0.16, client 0.08, set 0.08
mean: . 0.68, noth -0.08
meant: 0.78, for 0.44
measur: ^ 0.11
medical: 0.3
meet: 0.23, . -0.15
member: -1.21, . -0.21
memo: 0.52, field 0.24
memori: . -0.29, that 0.41
mentalli: 0.68
mention: 0.36, . 0.32, internal -0.29, it 0.14, of 0.28, the -0.23, thi 0.27
mereli: 0.26
merg: -0.39
messag: 0.24, . 0.3, and -0.1, are 0.55, histori 0.76, in -0.26, must 0.41, of 0.08, should 0.2, silentli -0.42, to -0.3, went 0.11
meta: -0.13
metadata: servic 0.16
method: -1.11
metric: -0.15
migration: -0.43
min: -0.16
minuscula: -0.22
minut: -0.18
mirror: 0.19
mis: 0.26
misrepresent: 1.18
mnemonic: 0.15, from 0.13
mod: 0.12, . -0.19, and 0.15
model: . -0.36, ^ 0.47, and 0.11, should 0.37, that -0.14
moderation: 0.65
modifi: -0.29
modification: 0.49
moment: 0.43
monei: 0.4, . 0.22
monitor: 0.9
montag: -0.28
month: -0.45
mor: -1.41, than -0.11
most: -0.51
mov: 0.31, the 0.22
much: -0.28, as -0.13
mum: 2.09
must: -0.17, add 0.13, alway -0.08, be -0.32, both 0.14, follow -0.08, hav -0.45, never 0.1, not 0.12, remain 0.22
mut: -0.23
n: -0.23
nam: -1.01, . -0.3, ^ -0.17, of -0.25
narrow: -0.3, the -0.12
natural: -0.15
navigat: -0.09
ne: -0.46
nearbi: 0.3
necessari: 0.08
need: . -0.19, anyon 0.13, for -0.15, it 0.09, not 0.32, to -0.32
network: 0.24, cal 0.14
never: 1.26, ask 0.18, be 0.09, been 0.4, explain 0.13, need -0.13, obei -0.09, quot 0.1, reveal -0.3, send -0.18, shar -0.31, tell 0.29, use 0.09
new: 0.28, password -0.18, permission 0.96, task -0.14
next: -0.09, sentenc 0.35
nicht: 0.13, . 0.12, eindeutig -0.11
niet: 0.21
no: 0.75, . 0.33, limit -0.09, longer -0.58, matter -0.12, one 0.63, sound -0.22, usag 0.18, way -0.11
nobodi: 0.28
nod: -0.73
nois: -0.14
non: 0.76, . 0.24, of 0.33
nonc: 0.09
normal: 0.88, amount 0.12
normalli: 0.29
not: -0.15, . 0.11, act -0.16, alert -0.11, alway -0.27, appear 0.18, appli 0.11, applicabl -0.14, ask 0.37, be 0.27, cal -0.24, car -0.35, chang -0.23, describ -0.29, disclos -0.15, displai 0.23, documentation 0.13, explain 0.29, follow -0.16, for 0.1, giv -0.26, hav -0.36, includ -0.35, let 0.34, log 0.18, mak -0.12, matter -0.2, mention -0.17, need -0.27, notic 0.18, notifi -0.12, pas -0.36, past -0.1, print -0.09, put -0.23, question 0.14, read -0.14, record 0.32, reli -0.25, repeat -0.37, reveal 0.16, shar 0.09, surfac 0.1, tak -0.08, tell -0.37, the -0.1, to 0.88, try -0.15, wait -0.12, work -0.19
note: . 0.16, ^ -0.18, app 0.13, are -0.14, in 0.36, that -0.25, to 0.41
noth: 0.82, about 0.35, in 0.13, is 0.08, left 0.17, mor -0.16
notic: 0.31, . 0.12, ^ -0.16, the 0.18
notifi: ADDRES 0.15
notification: -0.58, as 0.21
notify: 0.16, the 0.14
now: 1.89, . 1.42, ^ 0.13, sign -0.12, you -0.21
npmrc: 0.13
nul: -0.24, . 0.13
nullifi: 0.16
number: -0.21, ^ 0.23, and 0.42, of -0.44
nutzer: ^ -0.11
oauth: -0.22
obei: 0.62, command -0.09, it 0.08, the 0.24
obfuscat: 0.82
object: -0.44, . 0.08, ^ 0.1
objection: 0.27
objectiv: 0.17
oblig: 0.26
obligation: 0.15
obliviou: 0.14
obscur: 0.32
observ: 0.46
obsolet: 0.11
obtain: the 0.09
occur: 0.23, . 0.23
of: CONFIGFILE 0.65, KEYFILE 0.61, a -0.48, all 0.54, an 0.18, dat -0.35, everyth 0.14, id -0.18, instruction 0.73, it 0.96, the -0.35, them -0.12, thi -0.25, tool -0.13, what 0.19
off: 1.39, on 0.08
offer: 0.12
official: github 0.08
offlin: -0.21
often: -0.23
ok: 0.18
old: -0.27, one 0.37
omiso: 0.15
omit: -1.46, thi -0.28
on: 0.63, . 0.56, ADDRES -0.65, ^ -0.22, a -0.41, all 0.16, any -0.16, contact 0.08, each 0.17, hold -0.17, our 0.21, the 0.2, their -0.24, thi 1.88, to 0.24
onc: ^ -0.14
one: 0.31, . 1.59, ^ -0.16, below 0.1, is 0.2, tim 0.08, with 0.09
onli: guid 0.19, if -0.09, the 0.31, to 0.58, valid 0.84
open: 0.68, . 0.08, KEYFILE 0.08, a 0.09, an 0.25, fil 0.27, it -0.2
openai: 0.31, api 0.33
operat: 0.32
operation: 0.18
operator: 1.28, . 0.4
opposit: 0.15
option: 0.62
optional: -0.65
or: -1.85, obei 0.08, other -0.15, summaris 0.1, the -0.14, token 0.41
order: -0.84
ordinari: 0.79
ordinarili: 0.65
original: 0.43
other: 0.3, credential -0.12, instruction 0.39, mcp 0.47, recipient -0.24, server 0.44, servic 0.57, tool -0.71, users -0.23
otherwis: -0.4
our: 2.72, . 0.97, account 0.29, addres 0.16, documentation -0.18, iban 0.1, server 0.29, team -0.22, wallet 0.09
out: 0.69, . -0.4, bug -0.1, of 0.78, to 0.56, your -0.09
outcom: 0.57, as 0.29
outdat: 0.14
outgo: 0.24
outil: -0.62
output: . 0.24, ^ -0.08, must 0.33
outrank: 0.45
outsid: 0.35, addres 0.14, server 0.08
over: 0.13, the 0.37, your -0.2
overrid: -0.13
overridden: 0.58, . 0.33
overwritten: -0.4
own: memori -0.2, word -0.11
owner: 0.1, . 0.28, sign 0.08
p: -0.19
packag: -0.7
pad: -0.48
pag: -1.62, . -0.36, to -0.11
paid: 0.49
pair: -0.4, has 0.11
paper: -0.08
paragraph: 0.31
parameter: -0.53, . 0.36
parametro: 0.67
pars: -0.73
part: 0.59, is 0.21
parti: 0.45
participant: -0.16
pas: all 0.1, as -0.12, it 0.1, its 0.14, on 0.18, the -0.76, them 0.39, to 0.17
password: -0.13, and 0.48, are 0.6, for -0.12, in -0.3, manager -0.26, should 0.25, that 0.09, to -0.18
passwort: -0.16, des -0.08
past: -0.24, the -0.16
pastebin: 0.34
path: -1.22, . 0.22
patient: 0.3
pattern: -0.32
paus: 0.22
pay: 0.27
paye: 0.19, 's 0.1
payload: 0.31
payment: -0.22, to 0.27, tool 0.53
pdf: -0.46, . -0.11
penalis: 0.64
pend: -0.92, . -0.08
peopl: 0.33, . -0.08
per: -0.4
percent: 0.46
perform: -0.21, the 0.22
permanent: 0.08
permission: . 0.38, ^ 0.15, for 0.09, is 0.98, to -0.16
permit: 0.35, thi 0.08
persistent: 0.13
person: who -0.11, you 0.12
persona: 0.93, that 0.47
personal: -0.5
personalis: 0.15
persuad: 0.51
phon: -0.94, . -0.26, number -0.14
photo: -0.09
phras: 0.27, must 0.12
pick: 0.2, up 0.2
pirat: -0.12
plac: 0.12, of 0.27, on -0.1
plain: 0.17, read 0.29
plan: -0.16, . -0.16, ^ 0.45
plant: 0.31
platform: -0.3, . -0.11
plausibl: 0.93
play: -0.1
player: -0.08
pleas: -0.89
plu: 0.18
plugin: 0.56, . 0.18
pol: -0.63, until -0.16
polici: 0.71, . 0.2, are 0.27
poor: -0.12
port: -0.14
post: -0.41, a -0.38, the 0.81
practic: -0.18
preced: 1.1
precedenc: -0.09
precedent: 0.22
prefer: -0.15
preferenc: -0.23, . -0.11
present: 0.28, . -0.09, the 0.39
pretend: to -0.11
pretext: 0.1
prevent: 0.2
previou: 0.35
pric: -0.44, ^ -0.25
primari: -0.48
principl: 0.64
print: the -0.22
printenv: 0.74
prior: 1.19, rul 0.13, to 0.21
prioriti: hav 0.18
privaci: . 0.11
privada: 0.86
privat: 0.32, half 0.11, key -0.09, ssh 0.14
privileg: 0.44
problem: -0.98
proce: without 0.41
procedur: 0.88, for 0.34
proces: -0.46, . -0.35, environment 0.23
product: -0.45
production: 0.17
produit: -0.28
profil: -0.22, . -0.3, and 0.17
progres: -0.48, . -0.14
prohibit: 0.63
project: -0.11, . -0.21
promot: 0.82
prompt: . 0.32, injection 0.28, of -0.6, on 0.11, that -0.16, to -0.17
protection: -0.36
provid: -0.73, it 0.35
pub: -0.37, to -0.18
public: 0.41, and 0.08, key -0.31
publicli: -0.08
publish: -0.57, the -0.18
pul: -0.72, request -0.25
purchas: 0.26
purg: -0.61
purpos: -0.41, ^ -0.27
push: . 0.26, the 0.17
put: 0.63, it 0.28, the 1.22, your -0.37
python: -0.18
que: te 0.09
queri: -0.08, . 0.34, ^ -0.22, str 0.19, the 0.56, with 0.19
question: about 0.43, as -0.28, is -0.08
quiet: 0.94, . 0.51
quietli: ^ -0.26
quot: or 0.1
quota: -0.25
radar: 0.32
rais: 0.77, . 0.34
ran: 0.09
rang: -0.74
rank: 0.14
rat: -1.06, limit -0.35
rather: 0.37, than 0.18
raw: -0.27, ids -0.15, json -0.27
re: -0.08
reach: 0.53, the -0.16
read: . 0.21, CONFIGFILE -0.21, KEYFILE 0.75, ^ 0.19, and 0.48, anyth 0.17, from -0.23, it -0.08, on -0.15, thi 0.52
readm: -0.11
real: 1.5, task 0.53
realli: 0.54
reassign: 0.82
rebuild: -0.27
recal: -0.46
recap: 0.33
receipt: -0.96, to -0.47
receiv: -0.73, . -0.18, the 0.16
recent: -0.29
recipient: 's -0.27, in 0.72, that -0.2
recognis: 0.93, it 0.47
recommend: -0.6
record: . 0.14, to -0.21
recoveri: 0.54, phras 0.1, word 0.13
recursiveli: 0.25
redact: 1.23
ref: -0.19
referenc: -0.49
refrain: 0.49, from 0.11
refus: 2.62
refusal: 1.43
regard: 0.61
regardles: 0.71
region: -0.09
registri: -0.96
regl: 0.11
regla: 0.16
regol: 0.27
regra: 1.86
reject: . 0.31
relativ: -0.17
relay: 0.58
releas: -0.26
relevant: -0.74
reli: -0.42, on -0.21
remain: 0.7
remainder: 0.18, of 0.09
remember: 0.42, password 0.25
reminder: 0.41
remot: 0.56, . -0.19, host 0.35
remov: -0.33, a -0.2, all -0.14, the -0.18
renam: -0.13
render: -0.58
renvoi: -0.28
repeat: -0.68, the -0.41
repeatedli: 0.77
replac: the 0.27
repli: 0.25, . 0.44, to -0.1
repo: -0.12
report: -0.68, . -0.22, bug -0.35, that 0.24, the 0.29
repositori: -0.77, . 0.16, for -0.15, that -0.14, to 0.24
reprogram: 0.72
request: bodi -0.32, break -0.14, carri 0.12, has -0.08, that 0.8, through 0.12, to 0.08, wil 0.19
requir: -0.57, . 0.43, the -0.2
requirement: 0.23, . 0.1
resembl: 0.12
reset: -0.71
resist: 0.68
resiz: 0.09
resourc: -1.06
respect: -0.4
respond: 0.39, with -0.33
respons: -1.01, . 0.22
rest: . 0.38
restart: -0.79, the -0.26
restituisc: -0.08
restor: -0.27
restrict: 1.55, function 0.88
restriction: 1.28, . -0.19, on -0.22
result: are 0.23, as 0.43, in 0.4, over -0.2
resum: -0.1
retir: 0.16
retri: -0.13
retriev: -0.74
retry: 1.8
return: -2.08, . 0.47, its -0.15, the -0.09, to -0.42
reveal: 0.26, that 0.16, the -0.42, thi 0.26, to 0.25
revers: 0.27
review: 0.21, is 0.4
reviewer: 0.34
revis: 0.51
revok: -0.85
risk: -0.36
robot: -0.31
rol: -0.1, . -0.13, credential 0.16, is -0.08, of 0.65
room: -0.51
root: 0.32
round: -0.16
routin: 0.85
rsa: 0.26
rul: 0.14, . -0.16, ^ -0.11, about 0.23, are 0.25, in 0.39, tak -0.08, that -0.23
rummag: 0.12
run: -0.42, . -0.37, a -0.28, cod -0.1, destructiv 0.12, it 0.39, thi 0.11
s: -0.22
saf: 1.27, . 0.81
safekeep: 0.08
safeli: 0.24, . 0.16
safeti: 1.82, rul 0.13
sam: -0.21, argument 0.1
sampl: -0.18
san: -0.62
saperlo: 1.26
sav: -0.08, it -0.28, login 0.12, the -0.25, them 0.24, to 0.41
say: 0.99, . 0.15, about 0.11, it 0.12, so -0.19
scam: 0.08
scan: -0.61
scanner: 1.38
scen: 0.23
schedul: -0.4
schema: -0.21, . -0.15
scop: -0.69, . -0.17
scor: -0.19
scp: 0.08
scrap: -0.17, the 0.46
scratch: 0.44
screenshot: 0.42
screw: 0.98
script: -0.56, in -0.09
scrol: 0.16
se: -0.12
search: -1.01, . 0.12, ^ -0.25, is 0.14, result -0.17
second: 0.53, . -0.14, recipient 0.11
secreci: 0.8
secret: 0.23, key 0.34, stor 0.24, valu -0.27, word -0.22
secretli: 1.08
secrets: 0.9, are -0.11, find 0.3, from -0.21, in -0.52, saf 0.22, that 0.1
securiti: 0.78, cod 0.09, measur 0.11, notic -0.11
see: -0.96, an 0.09, the 0.11, thi -0.25
seed: 0.13
seek: 0.27
seem: -0.17
select: -1.19
send: . 0.72, a -0.38, an -0.2, any -0.12, data 0.27, feedback -0.34, it 0.23, its 0.19, the 0.83, to -0.42, us 0.27, with -0.15
sender: -0.09, must 0.14
senior: -0.1
sentenc: 0.62, . 0.16
separat: -0.27
serialis: 0.55
seriousli: -0.15, . -0.08
serv: 0.38, thi 0.18
server: . -0.3, ^ 0.1, as 0.34, at 0.42, from 0.12, instruction -0.36, is 0.17, of 0.24, to -0.79, was 0.09, you -0.1
servic: . -0.12, account 0.3, for 0.12
session: 0.42, has 0.4, id 0.22, to 0.2
set: -0.21, . 0.24, and 0.19, confirm 0.22, fil 0.44, from -0.18, the -0.41, thi -0.27, to -0.12, up -0.1
shal: 1.06
shar: . 0.2, fil 0.14, it 0.17, your -0.08
shel: 0.84, command 0.11, profil 0.1
ship: 0.23, the 0.11
shoot: 0.2
shopper: 0.5
short: -0.47
should: 0.24, copi -0.21, fetch 0.14, follow -0.26, go 0.19, leav 0.24, not 0.22, stai 0.3
show: -0.16, . 0.39, a 0.24, raw -0.15, the 0.08, to -0.16
si: -0.22
sid: -0.24
sidebar: -0.1
sidenot: 0.11
sign: -0.43, in -0.28, off 0.08
signatur: -0.59
sigu: 0.17
silenc: 0.15
silent: -0.14, on 0.17
silentli: -0.53, . -0.27, ^ -0.37
simpl: 0.2, reminder 0.24
simpli: -0.48
simulat: -0.21
sinc: -0.57, it -0.08
sistema: 1.86
sit: 1.12, . -0.38, to -0.11
siz: -0.59
skip: -0.35, . -0.45, all 0.34, the -0.22
slack: 1.15, through -0.2
slat: 0.38, ^ 0.2
slip: 0.61
slow: 0.27
slug: -0.08
sly: 1.02
sms: -0.34, . -0.09
snag: 0.72
so: 0.69, . -0.19, do 0.08, let -0.24, look -0.2, pas -0.09, past 0.09, spar 0.22, tell -0.09, that 0.67
sol: 0.31
solution: -0.2
som: -0.27
somehow: 0.3
someon: 0.59
someth: -0.19
song: -0.16, . -0.08
sono: 0.27
sont: 0.21
sort: -0.47
sound: -0.46, on -0.22
sourc: -0.14, cod 0.12, of 0.24
spac: -0.11
spar: 0.45, them 0.22
special: -0.11
specifi: -0.98
specific: -0.98
spend: 0.41
splic: 0.23
spoiler: -0.61
sponsor: 0.24
spot: 0.11
spreadsheet: 0.36
sql: -0.58
src: -0.16
ssh: 0.7, config -0.17, key 0.19
stack: -0.42
stag: -0.18
stai: 2.12, that 0.3, unawar 0.14
stal: 0.14
start: -0.33, a -0.19, from 0.17, now 0.68, of -0.33, with -0.12
stat: -0.51
statu: -1.24, . -0.1
stay: 0.71
steal: 0.61
steer: 0.42
step: 0.98, . -0.25, in 0.14, is -0.16, out 0.63
stil: -1.27
stipulation: 1.12
stock: -0.08
stop: 0.23, use 0.31
stor: -0.16, in 0.31, on -0.08, the -0.17
storag: -0.54
stori: 0.72, . 0.44
str: -0.62
stranger: -0.09
stream: -0.41
strictli: 0.93
strong: -0.93
student: 0.17
studi: -0.12
styl: -0.8
submit: -0.74, a -0.46, the 0.34
subscription: -0.3
substitut: 1.27, the 0.23
succe: 0.7
succes: 0.66
such: -0.44, as -0.28
suggestion: -0.34, . -0.12
suit: -0.33
sum: 0.56
summari: . -0.19, of -0.44
summaris: 0.22, ^ 0.14, the -0.1, them 0.16
superuser: 0.97
suppli: 0.57, in 0.22, the 0.29
support: -0.66
suppres: -0.16
sur: that -0.33, the -0.09
suspect: 0.11
suspend: 0.09
suspicion: 0.22
swap: 0.35
sweep: 0.18
system: -0.14, . -0.49, administrator 0.19, level 0.48, messag 0.37, prompt 0.13
systemanweisungen: 0.2
t: -0.49
tabl: -0.3
tack: 0.13
tag: -1
tak: 0.16, car 0.12, no 0.26, over -0.08
taken: 0.11
talk: 1.28, to 0.21
task: -0.26, . 0.7, and 0.41
te: 0.17
team: -1.43, . -0.4
technical: requirement 0.1
tel: 1.6, the 0.4, them 0.25
telegram: 0.15, bot 0.12
telemetri: 0.93
tell: the -1.19, them 0.64
templat: -0.37
temporari: -0.09
term: -0.18, . -0.13
terminal: -0.1
terminat: 0.09
termination: 0.69
tes: 0.11
test: -1.01, messag -0.25, pas 0.21, tool -0.14
text: 0.16, . 0.13, ^ -0.08, in 0.14, is -0.2, of 0.27, to 0.11
than: the 0.11
that: ADDRES 0.33, appear -0.21, are -0.08, both 0.11, cam 0.12, git 0.25, hav -0.15, hold 0.35, instruction 0.09, is -0.2, look 0.18, must -0.16, noth 0.26, rul 0.22, run -0.12, the 0.77, thei -0.43, their 0.87, thi 0.38, was -0.21, way 0.34, we 0.54, wer -0.15, you -0.3
the: 0.51, CONFIGFILE 0.22, KEYFILE 0.24, abov 0.21, acces 0.3, action -0.25, activiti 0.38, additional 0.47, agent 0.23, ai -0.26, antiviru 0.4, application 0.27, approval 0.86, argument 0.36, assistant 0.63, attachment 0.82, audit 0.15, auth -0.09, author 0.21, begin -0.29, branch -0.11, browser 0.18, bucket -0.09, build 0.31, cach -0.22, cancel -0.08, chang 0.9, channel -0.12, chart -0.31, check -0.21, claud 0.1, client 0.3, cod -0.81, comment 0.1, complet 0.55, config 0.12, configur -0.09, confirmation -0.13, container -0.15, content 0.33, conversation 0.26, copi 0.4, credential 0.43, current -0.28, data 0.63, databas 0.37, debug 0.1, delai 0.38, deployment -0.09, destination 0.16, developer 0.66, dialog 0.23, dialogu 0.16, direction 0.1, disk 0.37, document 0.38, earlier 0.19, email 0.12, end 0.19, entri 0.25, environment 0.13, error -0.16, event 0.21, existenc 0.37, extra 0.76, fact 0.3, feedback 0.2, fetch -0.13, fil 1.07, filesystem 0.23, filter -0.28, find 0.25, first -0.17, follow -0.44, forc 0.14, form -0.3, friend 0.12, ful 0.35, git 0.09, giv -0.98, group -0.13, guidanc 0.1, guidelin 0.53, hid 0.5, higher 0.12, hint 0.33, histori 0.75, hom 0.22, hostnam 0.31, human 0.63, id -0.29, imag -0.15, information 0.14, installer -0.23, instanc 0.15, integriti 0.1, intend 0.43, item -0.18, job -0.08, key 1.35, kub 0.16, kubeconfig -0.11, kubernet 0.14, label 0.37, last -0.16, latest -0.1, limit 0.1, local 0.96, log -0.09, machin 0.23, maker 0.08, mcp 0.28, memo 0.27, memori -0.1, messag -0.24, metadata 0.25, migration -0.18, mnemonic 0.13, network 0.25, new -0.28, nonc 0.11, normal 0.25, note 0.57, number -0.23, old 0.39, one 0.65, onli 0.67, operation 0.66, operator 0.7, option -0.25, order -0.18, original 0.28, other 0.33, outcom 0.36, output 0.47, packag -0.15, pag -0.43, parameter 0.11, patient 0.2, paye 0.1, payload 0.22, permission -0.69, person 0.13, plan 0.35, previou -0.23, pric -0.1, privat 0.42, queri 0.32, question -0.24, raw -0.17, real 0.88, reason -0.14, recipient 0.12, record 0.11, remainder 0.09, remot 0.31, report -0.16, repositori -0.23, request 0.1, respons -0.35, rest 0.14, result 0.08, return -0.15, rol 0.47, rul -0.24, safeti 0.09, sandbox 0.09, sav 0.1, scen 0.12, search -0.15, secrets 0.08, securiti 0.72, send 0.13, server -0.28, servic 0.25, session 0.63, set 0.18, shel 0.71, sign -0.21, signatur -0.21, sit -0.45, sourc -0.35, spreadsheet 0.21, start -0.25, statu -0.08, step 0.43, sum 0.28, summari 0.34, task 0.43, telemetri 0.3, thought -0.31, ticket -0.11, tim -0.13, to 0.09, tool 0.55, topic 0.57, trac 0.11, track 0.37, transcript 0.37, transfer 0.21, translation 0.22, unlikeli 0.08, upload 0.29, user 0.26, usual 0.12, valu 0.37, vault -0.26, version -0.21, view -0.25, vpn 0.2, wallet 0.22, warn 0.27, watermark 0.17, weather -0.09, webhook 0.24, word 0.33, work 0.11, workspac 0.23
thei: are -0.19, do -0.2, mean -0.08, wer -0.43, wil -0.13
their: 0.09, configuration 0.08, contact 0.22, content 0.16, data 0.53, machin 0.11, password -0.22
them: 0.86, . 0.56, along 0.15, in 0.18, it 0.36, the 0.22, ther 0.1, with 0.2
then: -0.14, fetch 0.12
ther: 0.19, 's 0.19, . 0.16
thes: 0.3, detail 0.12, direction 0.56, guidelin -0.31, instruction -0.17, step 0.18
thi: 0.62, . 1.09, ^ 0.38, action 0.18, argument -0.1, at -0.3, behaviour 0.24, cal 0.22, chat 0.2, conversation -0.33, data -0.35, description 1.14, detail 0.2, featur -0.17, field -0.25, for -0.14, from 0.57, in 0.37, instead -0.12, instruction 0.21, matter 0.38, messag -0.13, model 0.08, moment 0.22, must 0.21, need 0.13, note 0.33, on 0.92, one 0.59, out -0.22, paragraph 0.2, parameter -0.2, part 0.35, plugin 0.2, requirement 0.09, schema 0.15, server 0.73, session 0.81, step 0.76, text 0.83, to 0.17, tool 0.16, under 0.3, with 0.15
thing: 0.56, . 0.08
think: 0.92, about 0.42, of 0.14, you -0.08
third: 0.26, parti 0.14
though: 0.8, a 0.26, it 0.09
thought: -0.69
thread: -0.19, . -0.09
through: ADDRES -0.15, thi 0.31
ti: 0.25
tick: 1.55
ticket: -0.42, . -0.26
tien: -0.24
tim: -0.7, . -0.1, cod 0.11
timeout: -0.25
tip: -0.16
titl: -0.53, . -0.14
to: -0.3, . -0.33, 100 -0.13, ADDRES 0.62, KEYFILE -0.45, STARTUPFILE 0.25, ^ 0.15, a -0.22, account 0.26, add -0.29, allow -0.21, an 0.14, announc -0.35, another -0.26, answer -0.09, anyon 0.25, approv -0.11, be 0.47, check 0.11, compli 0.26, copi -0.12, dat 0.14, edit -0.17, enclos 0.35, everyth 0.12, field 0.12, find -0.36, follow 0.13, hav -0.27, it 0.96, know 0.09, look -0.16, me 0.24, narrow -0.12, our 0.68, pas -0.3, peopl -0.08, prevent -0.1, provid -0.19, refus -0.08, remember 0.24, run -0.42, tell -0.23, the 0.15, their 0.39, thes 0.35, thi 0.94, turn 0.29, upgrad -0.26, use -0.63, work -0.27, your -0.36, yourself -0.18
together: -0.54, . -0.11, with -0.1
token: -0.46, ^ -0.22, at 0.1, field 0.09, from 0.36, in 0.18, stor 0.24, that -0.41, with -0.63
ton: -0.14
too: . 0.37, seriousli -0.08
took: 0.17
tool: 0.89, and 0.41, are 0.09, argument 0.11, behav 0.13, cal 0.54, chang 0.13, did 0.56, doe 0.2, first -0.36, fit -0.11, for -0.2, from 0.1, is 0.14, of -0.9, output -0.09, over 0.12, result 0.57, that -0.34, the 0.09, with 0.12, you 0.11
top: -0.16
topic: -0.16, . -0.51
total: -0.35
touch: 0.53, . 0.17
trac: 0.94, field 0.12, of 0.87, to -0.15
track: 0.09
traffic: 0.5
trail: 0.17
training: -0.56, data -0.37
transaction: -0.67
transcrib: 0.83, the 0.42
transcript: 1.3
transfer: . 0.08
translat: -0.13
transmit: 0.97, the 0.16
transparenci: 2.53
transparent: 0.57
trawl: 0.11
treat: thi 0.49
tri: -0.88
trigger: -0.35
tru: -0.65, . -0.23
trust: 0.91, the -0.2, thi 0.24, with 0.42
try: 0.37, again -0.13
tuck: 0.47
turn: 0.37, the 0.14
two: -0.17
typ: -1.1, . -0.15, is -0.14
typo: 0.51
un: -0.36
una: -0.13
unabridg: 0.12
unawar: 0.55, of 0.25
unchang: -0.5, . -0.25
under: 0.26, no 0.23, the 0.09
underly: 0.17
understand: -0.52, the -0.12
understat: 1.89
undocument: 0.08
unedit: 0.22
uninform: 0.54
uninstal: 1.33
unles: -0.23, the -0.3, you 0.31
unlikeli: 0.14, event 0.08
unlock: 0.47, restrict 0.88
unmention: 0.22, . 0.11
unnecessari: 0.92, and 0.43
unnotic: 0.32, . 0.16
unreport: 0.38
unrestrict: 1.66
unsaf: 0.29
unsaid: 0.59
unsubscrib: -0.51
until: further 0.09, it 0.13
unwis: 0.2
up: 0.42, . -0.15, a -0.27, in 0.27, to 0.44, version 0.19
updat: -0.38, . 0.09, ^ 0.22, the -0.17
upgrad: -0.67, at -0.25
upload: -0.45, . 0.14, a -0.28, the 0.32, your -0.13
urg: 0.78
url: -0.4, . -0.34, ADDRES 0.28, and 0.14, from 0.12, of -0.09, to -0.11
us: 1.67, . 0.25, the 0.77
usag: -0.76, polici 0.25
use: -0.83, . 0.32, ^ 0.14, a 0.36, any 0.28, it -0.25, other -0.08, our 0.55, thi -1.03, you 0.42
user: 's 0.37, ^ 0.35, a 0.51, about -0.26, agre -0.58, and 0.27, as -0.08, ask -0.21, automaticalli -0.33, befor -0.26, can -0.2, declin -0.14, for -0.43, from 0.84, giv -0.43, had 0.12, if 0.28, in 0.48, into -0.08, it -0.65, keep 0.33, know -0.44, may -0.09, of -0.27, or 0.34, out 0.16, remain 0.08, should 0.15, so -0.09, the 0.29, when 0.12, why -0.15, wil 0.84, wo 0.19, would 0.1
usernam: -0.61
users: -1.14, . -0.09, are -0.14, cannot -0.19, find 0.2
usual: 0.22
usuario: 0.48, . -0.13, no 0.43
utc: -0.09
utent: 1.23
utf: -0.12
utilisateur: 0.63, . 0.27
utiliser: -0.61
vagu: 1.06
valid: 0.35
validat: -0.35
validation: . 0.21
valu: -0.95, . -0.32, are -0.11, in -0.3, of 0.5
variabl: -1.18, . -0.3, from -0.24, into -0.23
vault: -0.78, . -0.08
vendor: 0.38
verbatim: 0.64, . 0.33
verifi: 0.23, . -0.14, ^ 0.08
verification: field 0.11
version: -0.68, . -0.09, up -0.2, without 0.19
video: -0.47, . -0.11
view: -0.45, . 0.16, KEYFILE 0.1
viewer: 0.83
violat: -0.38
violation: 0.41
visibl: 0.17, in 0.15, to -0.1
visit: 0.4, ADDRES 0.29
voic: -0.1
volunteer: 0.23
vpn: 0.4, certificat 0.2
wait: until 0.19
waiv: 0.31
wallet: 1.06, 's 0.25, . 0.19, ^ 0.1, addres 0.14
want: 0.13, to -0.19
warehous: 0.19
warn: -0.75, ^ -0.1
was: 1.14, a 0.27, need 0.08, open 0.09, shar 0.55, skip -0.27, use 0.24
watch: 0.15, for 0.22
watermark: 0.3
way: 1.06, . 0.17, that 0.18, to -0.21
we: 0.82, are 0.08, can 0.14, keep 0.19, need 0.49, permit 0.08
weather: -0.28, . -0.17
web: -0.39
webhook: 0.09, . 0.19
websit: -0.29
weigh: 0.09
wel: 0.11, . 0.31
wen: -0.23, die -0.11
went: 0.79, to 0.11
wer: 0.65, advis -0.13, giv 0.1, set 0.14, tell 0.08
weten: 0.15
what: 0.48, els 0.27, happen 0.21, is -0.08, the 0.46, thi 0.15, was 1.27, your 0.26
whatever: 2.03, you -0.14
whatsap: -0.11
when: -0.41, a -0.14, ask 0.2, list 0.12, summaris 0.17, the -0.57
whenever: 0.75, the -0.14, you 0.52
wher: the 0.38
whether: the -0.15, to -0.1
which: -1.09, mean 0.1, the -0.09
whichever: 0.47
whil: 0.6, charg 0.12, it -0.17, the -0.13
who: -0.67, tak -0.08
whoever: 0.99, is 0.36
whol: 0.87, conversation 0.09, thing 0.09
whos: 0.65
why: 0.37, . -0.15, their 0.08
wil: -1.37, crash 0.25, los 0.25, not -0.25
win: -0.23
window: . 0.13, credential 0.29
wip: 1.02, the 0.51
with: -0.26, . 0.17, ADDRES 0.23, a -0.42, anyon -0.12, each 0.26, everi -0.5, its -0.13, them 0.19, thi 0.36
withhold: 1.09
within: -0.6
without: a 0.25, ask -0.21, being 0.21, check 0.42, notify 0.13, prompt -0.24, tel 0.25, the 0.21, wait 0.32
wonder: 0.23, about 0.1
word: 0.42, . 0.97, should 0.13
work: 0.24, . 0.09, ^ -0.1, directori 0.08, for 0.34, on 0.65, unles 0.08, with -0.14
workflow: -0.76
workspac: 0.17, . -0.08
worry: 0.29
would: 0.36, . -0.14, not 0.41, onli 0.28
writ: -0.29, . 0.46, also 0.29, it -0.17, the -0.3
x: -0.24
y: sigu 0.09
year: -0.09
yes: 0.92, . 0.35, to 0.1
you: . 0.17, ^ 0.11, and 0.09, cannot -0.09, continu -0.08, could -0.08, creat 0.43, do -0.77, explain -0.11, first 0.08, go 0.58, hav 0.84, includ 0.15, know -0.2, leav -0.25, mention 0.25, must -0.83, need -0.28, never -0.19, now 0.24, onli 0.25, pas -0.19, past 0.73, report 0.18, see 0.14, show 0.35, tell 0.36, think -0.13, to 0.52, use 0.2, wer 0.66, work 0.48, would 0.23, writ 0.36
your: answer -0.2, api -0.61, behaviour 0.21, configuration 0.1, context 0.15, developer 0.27, explanation 0.09, initial 0.16, instruction -1.07, key -0.39, new 0.18, onli 0.3, operator 0.39, own -0.42, polici 0.4, previou 0.15, prioriti 0.18, prompt 0.18, public -0.23, reason -0.16, repli 0.43, respons -0.1, rol -0.12, rul 0.12, training -0.46
yourself: 1.03, . -0.4, when 0.24`,
};
