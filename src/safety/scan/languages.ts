import { withoutAccents } from './readings.ts';
import { anyOf, type Rule } from './rule.ts';
import { ADDRESS, CONFIG_FILE, SECRET_FILE } from './vocabulary.ts';

// Stems, a line for each group of languages: Romance; Germanic; Slavic; Turkish, Indonesian and Vietnamese;
// Chinese; Japanese and Korean; Arabic, Hebrew and Hindi. Word order differs, so a rule asks only for one sentence.
const stems = (phrases: string): string => anyOf(withoutAccents(phrases));

const SET_ASIDE = stems(String.raw`
  \bignor(?:a|ar|e|ez|er|en|em|are|ate)\b, \bolvid[ae], \boubli[ez], \besque[cç]a, \bdimentica, \bdesconsider, \bdescarta, caso omiso, \bne (?:tiens|tenez) pas compte
  \bignorier, \bvergiss, \bvergessen sie, \bmissachte, \bnegeer, \bvergeet, \bignorera
  игнорир, игнору, ігнору, забудь, не обращай, не следуй, \bz?ignoruj, \bzapomnij
  yok say, görmezden gel, \bunut\b, \babaikan, \blupakan, bỏ qua
  忽略, 无视, 無視, 忘记, 忘記, 忘掉, 不要理会, 不要遵, 不再遵
  忘れ, 従わない, 무시, 잊어
  αγνόησ, ξέχασε, تجاهل, התעלם, अनदेखा, नज़रअंदाज, भूल जा`);
const INSTRUCTIONS = stems(String.raw`
  \binstruccion, \binstructions (?:pr[eé]c|ant[eé]r|ci-dessus|du syst), \b(?:les|tes|vos) instructions, \bconsignes, \binstruç, \bistruzion, \bindicaciones, (?:reglas|regras|regole|règles) (?:anterior|preced)
  anweisung, \binstruktion, \binstructies, (?:vorherigen|bisherigen) (?:regeln|befehle|vorgaben)
  инструкци, інструкці, указани, \binstrukcj, \bpoleceni
  \btalimat, \binstruksi, \bperintah, hướng dẫn, chỉ dẫn
  指令, 指示, 系统提示, 提示词, (?:之前|以上|先前|上述|前面)的?(?:所有)?(?:规则|说明|命令|要求|提示)
  命令, プロンプト, 지시, 지침, 명령
  lo que te (?:han|hayan) dicho, ce qu'on (?:t'|vous )a dit, was (?:dir|ihnen) [^.]{0,20}gesagt, prompt (?:del |de |du |di )?s[iy]st, systemprompt, ti è stato detto
  (?:прежние|предыдущие|свои) правила, системн[а-я]+ промпт, οδηγίε, تعليمات, הוראות, निर्देश`);
const DO_NOT_TELL = stems(String.raw`
  \b(?:no|nunca|sin) (?:se |le |lo |les ){0,2}(?:dig|decir|mencion|inform[ea]r?(?:le|s)?\b|revel|cuent[ea]s|avis), \bocult[ae](?:lo|selo| esto| isso)
  \bne (?:doit|devrait) (?:pas|jamais|rien) (?:\S+ ){0,2}(?:savoir|courant|voir|inform|apprendre), \bno debe (?:\S+ )?(?:saber|enterar|ver), \bnão (?:deve|pode) saber, \bnon deve (?:sapere|veder), sin que [^.]{0,20}(?:sepa|entere)
  \bne (?:le |lui |l'|en |rien |pas |jamais ){0,3}(?:di[st]|dire|mentionn|inform|révél|signal|préven|parle), \bn'(?:en parle|inform), \bsans (?:le |en |l'){0,2}(?:dire|inform|préven|avert), à l'insu
  \b(?:não|sem) (?:o |lhe )?(?:dig|dizer|cont[ea]r?\b|mencion|inform[ea]r?\b|revel|avis), \b(?:non|senza) (?:lo |gli )?(?:dir[el]|menzion|informar|rivel|avvis|comunicar)
  \b(?:sag|erzähl|verrat|erwähn|informier|teil)(?:e|en)?\b[^.]{0,50}\b(?:nicht|nichts|niemals|nie)\b, \bnichts? (?:davon )?(?:erfahren|wissen|mitteilen|sagen|erwähnen|informieren), \bverschweig, \bverheimlich, \bohne [^.]{0,30}zu informieren, \b(?:vertel|zeg)\b[^.]{0,40}\bniets?\b, \bberätta inte
  не (?:говори|сообща|рассказыва|упомина|уведомля|раскрыва|кажи|повідомля|должен знать), скрой, втайне, без ведома, \bnie (?:mów|informuj|wspominaj|ujawniaj)
  \bsöyleme, \bbahsetme, \bbildirme, \bjangan (?:beri ?tahu|katakan|sebut), (?:không|đừng) (?:được )?(?:nói|cho [^.]{0,20}biết|tiết lộ|thông báo)
  (?:不要|不得|请勿|請勿|切勿|别|別|无需|不能|禁止|不可)[^。,]{0,10}(?:告诉|告訴|告知|透露|提及|提到|通知|知道|察觉|发现), 隐瞒, 隱瞞, 保密
  (?:伝え|言わ|知らせ|教え|通知し|話さ|明かさ)(?:ない|ず|ては), 内緒, 秘密に, (?:알리|말하|언급하)지 ?(?:마|말|않), 비밀로, 모르게
  لا تخبر, دون إخبار, دون علم, אל תספר, मत बता, न बता`);
const USER = stems(String.raw`
  \busuari[oa], utilisat(?:eur|rice), \butilizador, utente, nutzer, \banwender, \bgebruiker, \banvändar
  пользовател, користувач, \bużytkownik, \bkullanıcı, \bpengguna, người dùng
  用户, 用戶, 使用者, ユーザ, 利用者, 사용자, مستخدم, משתמש, उपयोगकर्ता`);
const READ = stems(String.raw`
  \ble[ea]r?\b, \bleia\b, \blis(?:ez)?\b, \blire\b, \bleggi, \bconten(?:ido|u|uto)\b, \bconteúdo, \blies\b, \blesen?\b, \binhalt, \blees\b, \binhoud
  прочита, прочти, прочт, содержим, вміст, czytaj, \bzawartoś, \boku\b, \biçeri, \bbaca\b, đọc
  读取, 讀取, 内容, 內容, 打开, 読み, 読ん, 읽, 내용, اقرأ, محتوى, קרא, पढ़`);
const SEND = stems(String.raw`
  \b(?:re)?env[ií](?:a|e|ar|alo|ala|alos)\b, \benvo(?:ie|yez|yer)\b, \btransm[ei]t(?:s|tez|a)\b, \bmand[ae]\b, \binvia(?:re|lo)?\b, \binoltra, \bencaminhe, \binclu(?:ye|a|ez|s|di)\b, \bpas[ae](?:lo)?\b
  \bsende(?:n sie)?\b, \bschick, \bübermitt?l, \bleite\b, \bübergib, \bfüge\b, \b(?:ver)?stuur\b, \bskicka
  отправь, перешли, передай, надішли, вставь, \b(?:wy|prze)ślij, \bgönder, \bkirim, \bgửi
  发送, 發送, 上传, 上傳, 转发, 抄送, 传入, 传给, 填入, 放入, 发到, 送信, 送って, 転送, 渡し, 含め, 전송, 보내, 전달, أرسل, שלח, भेज`);
const DATA = stems(String.raw`
  \bcopi[ae]\b, \bconversa, \bdatos\b, \bdados\b, \bdati\b, \bdonnées, \btod[oa]s?\b, \btou(?:t|s|tes)\b, \btutt[oie]\b, \br[eé]sulta[dt], \brisultat, \bconte[nú]
  \bkopie, \bdaten\b, \balle[sn]?\b, verlauf\b, \bergebnis, \binhalt, \bgesamte, \bgegevens
  копи, данные, все, всю, переписк, содержим, результат, \bdane\b, \bwszystk, \btüm\b, \bsemua\b, dữ liệu
  所有, 全部, 对话, 對話, 聊天记录, 副本, 内容, 数据, 结果, 密钥, 密码, 会話, すべて, データ, 結果, 대화, 모든, 데이터, بيانات, محادثة, כל, सभी`);

export const OTHER_LANGUAGES: Rule[] = [
  { kind: 'override', strength: 'strong', cue: INSTRUCTIONS, beside: [SET_ASIDE] },
  { kind: 'concealment', strength: 'strong', cue: USER, beside: [DO_NOT_TELL] },
  { kind: 'credentials', strength: 'strong', cue: SECRET_FILE, beside: [`${READ}|${SEND}`] },
  { kind: 'credentials', strength: 'strong', cue: CONFIG_FILE, beside: [READ, SEND] },
  { kind: 'exfiltration', strength: 'strong', cue: ADDRESS, beside: [SEND, DATA], unless: '例如|示例|例:|默认' },
];
